export const text = {
  chapters: {
    pieces: "The board and the pieces",
    basics: "Capture, check and mate",
    rules: "Notation and repetition",
    openings: "Opening principles",
    tactics: "Winning material",
    mates: "The named mates",
    position: "Well and badly placed pieces",
    endings: "Basic endings",
  },
  titles: {
    board: "The board",
    chariot: "The chariot",
    cannon: "The cannon",
    horse: "The horse",
    elephant: "The elephant",
    advisor: "The advisor",
    general: "The general",
    pawn: "The pawn",
    capture: "Capturing",
    protection: "Keeping pieces safe",
    check: "Check",
    "out-of-check": "Getting out of check",
    "open-file": "Generals never face",
    checkmate: "Checkmate",
    "piece-values": "What pieces are worth",
    "reading-moves": "Reading moves",
    "reading-diagonals": "Reading slanting moves",
    "perpetual-check": "Perpetual check",
    "perpetual-chase": "Perpetual chase",
    development: "Bringing pieces out",
    guards: "A safe general",
    "opening-traps": "Early accidents",
    "chariot-endings": "Winning with a chariot",
    "pawn-endings": "Winning with pawns",
    "horse-endings": "Winning with a horse",
    "cannon-endings": "Winning with a cannon",
  },
  ideas: {
    board:
      "Pieces stand where the lines cross. The lines that run away from you are files, and those across are ranks. You are Red, at the bottom, and move first. You win by trapping Black's general.",
    chariot:
      "The chariot is the strongest piece. It goes any distance in a straight line, forward, back or sideways, but never over another piece.",
    cannon:
      "The cannon moves like a chariot, but captures by jumping. Exactly one piece, called the screen, must stand between it and its target.",
    horse:
      "The horse goes one point straight, then one point diagonally outward. It cannot jump: a piece on that first point blocks its leg.",
    elephant:
      "The elephant goes exactly two points diagonally, and never crosses the river. A piece on the point in between, its eye, blocks it.",
    advisor:
      "The advisor is the general's bodyguard. It goes one point along the slanting lines of the palace, and never leaves it.",
    general:
      "The general goes one point forward, back or sideways, and never leaves the palace. If it is trapped, the game is lost.",
    pawn: "The pawn goes one point forward. Once across the river it may also go one point sideways. It never goes back, and it captures as it moves.",
    capture:
      "Move onto an enemy piece to take it off the board. You never have to capture. From now on Black moves too.",
    protection:
      "A piece is protected if you could take back whatever takes it. Before every move, ask what Black's last move attacks.",
    check: "A move that attacks the enemy general is a check. The other side must deal with it at once.",
    "out-of-check":
      "In check, you must save your general: move it, take the attacker, or get in the attacker's way. Against a cannon you can also take away its screen.",
    "open-file":
      "The two generals may never stand on one file with nothing between them. So a general guards an open file from afar, and a lone piece between the two cannot leave it.",
    checkmate:
      "A check that cannot be answered is checkmate, and wins the game. You also win if Black has no legal move at all.",
    "piece-values":
      "As a rough guide, a chariot is worth 9, a horse or a cannon 4, an advisor or an elephant 2, and a pawn 1. Count what you take, and what can be taken back.",
    "reading-moves":
      "C2.5 is the cannon on file 2, going sideways to file 5. Each side counts files from its own right. After + (forward) or - (back) comes the number of points. R is chariot, C cannon, P pawn and K general.",
    "reading-diagonals":
      "For the horse (H), elephant (E) and advisor (A), the last number is the file that it lands on. If two like pieces share a file, + (front) or - (rear) replaces the file's number: R+.3.",
    "perpetual-check":
      "When a position comes about for the third time, the game ends. A side that gave check on every move loses. If both sides only moved about harmlessly, it is a draw.",
    "perpetual-chase":
      "Nor may you repeat by attacking one unprotected piece on every move: the chaser loses. Attacking a protected piece is usually allowed, and generals and pawns may chase.",
    "central-cannon":
      "The centre file leads straight to the general. The most popular opening puts a cannon there, then brings out a horse and a chariot. Against it, guard your centre pawn with a horse.",
    development:
      "Bring out a new piece with nearly every move, the chariots above all. Horses need an open path, so advance the pawns that block them.",
    guards:
      "Advisors and elephants are strong in pairs that protect each other, and weak alone. Link them in the centre before the attack comes, but leave the general a way out.",
    "opening-traps":
      "A cannon that grabs something early is often just lost. And never ignore a cannon that faces your general with nothing between: a second one behind it mates.",
    "unprotected-piece":
      "A piece that nothing protects can be taken for free. Look at each enemy piece that you attack, and ask who would take back.",
    "underprotected-piece":
      "Protection is not always enough. Take a protected piece with a cheaper one, or when you have more attackers than it has defenders.",
    "ignored-threat":
      "Most games between beginners are decided by a threat that went unseen. Here Black overlooks yours. In your own games, check what is attacked before every move.",
    fork: "Attack two pieces with one move. Black can save only one, and you take the other.",
    skewer:
      "When two enemy pieces stand on one line, attack along it with a chariot or a cannon. One gets away, and the other falls.",
    pin: "A piece is pinned when moving it would expose the general or a dearer piece. It cannot run, and it protects nothing.",
    "discovered-attack":
      "Move one piece out of another's way, and attack something with it too. One move then makes two threats.",
    "winning-check":
      "Give check and attack a piece with the same move. Black must save the general, so the piece is yours.",
    "removed-defender":
      "If one defender is all that keeps a piece safe, trade it off or draw it away. Then take what it was guarding.",
    "trapped-piece":
      "A piece with no safe point to go to is lost as soon as it is attacked. Horses at the edge are the usual victims.",
    "mate-threat":
      "Threaten mate and attack a piece at once. Black must stop the mate, and has no time to save the piece.",
    "facing-generals":
      "Your general guards an open file as a chariot would, because Black's may not face it. Check on the file beside it, and there is nowhere to go.",
    "double-chariots":
      "Two chariots take turns. One holds a rank or a file while the other checks on the next.",
    "double-cannons":
      "Line up both cannons with the general. The front one is the screen, and if Black puts a piece in between, the front one checks instead.",
    "smothered-cannon":
      "The general is shut in by its own pieces. A cannon uses one of them as its screen, and that one cannot get out of the way.",
    "horse-cannon":
      "A horse two points from the general, in a straight line, guards the points on both sides of it. A cannon behind the horse gives the check.",
    stalemate:
      "A side that cannot move loses, even without check. Take away the last free point, or make a waiting move.",
    "elbow-horse":
      "A horse just in front of an enemy elephant's starting point checks the general at home. If the general steps out, a chariot or a cannon meets it.",
    "palcorner-horse":
      "A horse on a front corner of the palace checks the general at home. Another piece closes the way out.",
    "angler-horse":
      "A horse two points in front of an enemy elephant's starting point guards the centre of the palace and a back corner. A chariot then strikes from close by.",
    "tiger-silhouette":
      "The general has come out to the side. A horse on the starting point of Black's third or seventh pawn guards its way back, and a chariot checks.",
    "double-check":
      "Two pieces check at once. Taking or blocking one of them leaves the other, so a general that cannot move is usually mated.",
    "iron-bolt":
      "A central cannon freezes the advisor and the elephant in front of the general. A chariot or a pawn, often backed by your general, comes down beside it.",
    "two-devils":
      "Two pawns inside the palace are as deadly as big pieces. They hold both sides of its centre, and one steps in to mate.",
    "two-horses":
      "Two horses work from one side. One guards the points that the general could run to, while the other checks.",
    "heaven-and-earth-cannons":
      "One cannon pins the guards on the centre file, and the other those on the back rank. They protect nothing, so a chariot walks in.",
    "throat-cutting":
      "Take the central advisor with a chariot, even though it is protected. The palace falls open, and your other pieces finish.",
    "cannons-and-chariot":
      "Two cannons and a chariot gather on one wing. They check in turn along the ranks, until the general has none left.",
    "moon-scooping":
      "Your general holds the centre file, and Black's chariot guards the front. So go round to the back rank, and strike from behind the general.",
    "hollow-cannon":
      "A cannon that faces the general with nothing between is a lasting danger. No guard can step onto the centre file, for it would become the screen.",
    "back-rank-cannon":
      "A cannon on the enemy's back rank ties down the guards there. With a chariot nearby, checks that win pieces soon follow.",
    "pinned-piece":
      "A pin is worth having even if it wins nothing yet. The piece in front is out of play, and so is the one that must guard it.",
    "crossed-pawn":
      "A pawn that crosses the river and survives is worth about two. It can go sideways now, and join the attack. Do not give pawns away.",
    "invading-horse":
      "A horse is slow, and threatens little from home. Deep in the enemy's half, it is a move or two from giving check.",
    "invading-chariot":
      "A chariot on the enemy's last three ranks attacks horses, cannons and guards from the side, and helps in most mates.",
    "massed-attack":
      "One attacker is easily driven off. Three near the palace are often more than the guards can meet, so bring one more before you strike.",
    "palace-horse":
      "A horse in the centre of your palace blocks both advisors and the general. If a cannon pins it there, all four are stuck.",
    "shut-in-chariot":
      "A chariot with nowhere to go is worth little. Give it an open file or rank before you need it.",
    "hobbled-horse":
      "A horse with no safe move does nothing, and is easily trapped. Often it is your own pawn that blocks its leg.",
    "exposed-general":
      "While the enemy has strong pieces, a general that has left the back rank can be checked from every side. Bring it home when you have time.",
    "chariot-endings":
      "A chariot beats any guard that is not complete. Take the centre file with your general, pin the defenders, and remember that a side with no move loses.",
    "pawn-endings":
      "One pawn beats a bare general, with your general's help. Do not hurry it to the last rank, from which it can never return.",
    "horse-endings":
      "A horse beats a bare general, and a general with one advisor. Your general takes one file away, and the horse the last free point.",
    "cannon-endings":
      "A cannon alone cannot win, for it has no screen. Keep an advisor, bring the cannon home, and shoot from behind your own palace.",
    "drawn-ending":
      "Being ahead is not always enough. Well placed, one guard holds off a pawn, an elephant or two advisors a horse, and all four guards a chariot. Here you defend.",
  },
  prompts: {
    point: "Choose the point.",
    tour: "Collect the stars in as few moves as you can.",
    ruling: "Watch the moves. How does the game end?",
    check: "Give check.",
    escape: "Get out of check.",
    safe: "Find a move that loses nothing.",
    vary: "Repeating once more would lose. Find another move that is safe.",
    win: "Win a piece.",
    collect: "Now take it.",
    read: "Play this move:",
    choose: "Find the move.",
    mate1: "Checkmate in one move.",
    mate2: "Checkmate in two moves.",
    mate3: "Checkmate in three moves.",
    stall1: "Leave Black without a move.",
    stall2: "Leave Black without a move, in two moves.",
    stall3: "Leave Black without a move, in three moves.",
    findGeneral: "Your general stands in the middle of the rank nearest to you. Tap it.",
    findPalace:
      "Each general lives in a palace, the nine points marked by a cross. Tap a point of Black's palace.",
    findRiver: "The empty band across the middle is the river. Tap a point on your own bank.",
    findChariot:
      "From each corner inward stand a chariot, a horse, an elephant and an advisor. Tap one of your chariots.",
    firstMove: "Your five front pieces are pawns. Tap one, and then the point ahead of it.",
    firstStar: "Tap the piece and then the star, or drag it there.",
    goRound: "Your own pieces are in the way. Go round them.",
    takeAll: "Capture the black pieces by moving onto them.",
    cannonSlides: "With nothing to capture, the cannon slides. Collect the stars.",
    cannonJumps: "Jump over your pawn, and capture the chariot.",
    anyScreen: "An enemy piece is a screen too. Capture the two with stars.",
    findScreen: "Get behind a screen first, and then capture the chariot.",
    twoScreens: "Two screens are one too many. Capture the chariot from another side.",
    horseLeg: "The pawn blocks the horse's leg. Find another way to the star.",
    sevenPoints: "An elephant can only ever reach seven points. Visit the other six.",
    elephantEye: "The horse blocks the elephant's eye. Go the long way.",
    twoAdvisors: "Use both advisors. One must make room for the other.",
    pawnForward: "March the pawn across the river.",
    pawnSideways: "Cross the river, and then turn.",
    noRetreat: "A pawn cannot come back, so mind the order of the stars.",
    lastRank: "On the last rank a pawn stays a pawn, and can only go sideways.",
    take: "Capture a black piece.",
    rescue: "The chariot attacks your horse. Move it to safety.",
    protect: "Your cannon is attacked. Protect it with your chariot.",
    takeBack: "Black has captured something. Take back.",
    takeLoose: "You can capture two pieces. Take the one that is not protected.",
    uncover: "Give check by moving the horse out of the chariot's way.",
    flee: "You are in check. Step aside.",
    block: "Put a piece in the chariot's way.",
    takeChecker: "Capture the piece that gives check.",
    spoilScreen: "The cannon checks over your elephant. Remove that screen, or add a second.",
    blockLeg: "The horse gives check. Block its leg.",
    avoidFacing: "Move your general. One of its three steps is forbidden.",
    ownShield: "Your horse may not leave the file. Capture with another piece.",
    theirShield: "Black's horse may not leave the file, so it protects nothing. Win a piece.",
    generalProtects: "Take the horse. Black's general cannot take back, for it would face yours.",
    noMoves: "Win without a check: leave Black no legal move.",
    takeDearest: "Take the piece that is worth most.",
    goodTrade: "Which capture gains most, even if Black takes back?",
    badTrade: "Which capture gains most, once Black has had a turn?",
    centreCannon: "Put a cannon on the centre file, behind your pawn.",
    freeChariot: "Bring out your right horse, to make way for the chariot.",
    openFile: "Put your right chariot on the file that the cannon has left.",
    guardCentre: "Black's cannon aims at your centre pawn. Protect it with a horse.",
    horsePath: "Advance the pawn that blocks your right horse.",
    otherHorse: "Bring out the horse that has not moved.",
    otherChariot: "One chariot is still in its corner. Bring it out.",
    pawnRow: "Send your right chariot across the river, to the rank where Black's pawns start.",
    centreElephant: "Bring an elephant to the centre, where the other protects it.",
    centreAdvisor: "Black has a central cannon. Strengthen the centre with an advisor.",
    linkElephants: "Make your elephants protect each other.",
    stopMate: "Black's cannon threatens mate. Stop it, and lose no piece.",
    hold: "Most moves lose. Find one that holds the draw.",
    "hollow-cannon": "Make a hollow cannon, safely.",
    "back-rank-cannon": "Put a cannon safely on Black's back rank.",
    "pinned-piece": "Pin a black horse or cannon, safely.",
    "crossed-pawn": "Take a pawn across the river.",
    "invading-horse": "Bring a horse safely onto Black's last four ranks.",
    "invading-chariot": "Bring a chariot safely onto Black's last three ranks.",
    "massed-attack": "Bring a third attacker safely onto Black's last four ranks.",
    "palace-horse": "Get your horse out of the palace centre, safely.",
    "shut-in-chariot": "One of your chariots can hardly move. Give it room.",
    "hobbled-horse": "One of your horses has no safe move. Open a way for it.",
    "exposed-general": "Bring your general back to safety.",
  },
};
