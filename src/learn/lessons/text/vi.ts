import type { CourseText } from "./types.ts";

export const text: CourseText = {
  chapters: {
    pieces: "Bàn cờ và quân cờ",
    basics: "Ăn quân, chiếu và chiếu bí",
    rules: "Ghi nước đi và luật lặp",
    openings: "Nguyên tắc khai cuộc",
    tactics: "Đòn bắt quân",
    mates: "Các sát pháp",
    position: "Vị trí quân",
    endings: "Tàn cuộc cơ bản",
  },
  titles: {
    board: "Bàn cờ",
    chariot: "Quân Xe",
    cannon: "Quân Pháo",
    horse: "Quân Mã",
    elephant: "Quân Tượng",
    advisor: "Quân Sĩ",
    general: "Quân Tướng",
    pawn: "Quân Tốt",
    capture: "Ăn quân",
    protection: "Giữ quân",
    check: "Chiếu tướng",
    "out-of-check": "Giải chiếu",
    "open-file": "Tướng không đối mặt",
    checkmate: "Chiếu bí",
    "piece-values": "Giá trị các quân",
    "reading-moves": "Đọc nước đi",
    "reading-diagonals": "Đọc nước đi chéo",
    "perpetual-check": "Chiếu dai",
    "perpetual-chase": "Đuổi quân dai",
    development: "Ra quân",
    guards: "Giữ Tướng",
    "opening-traps": "Bẫy khai cuộc",
    "chariot-endings": "Cờ tàn Xe",
    "pawn-endings": "Cờ tàn Tốt",
    "horse-endings": "Cờ tàn Mã",
    "cannon-endings": "Cờ tàn Pháo",
  },
  ideas: {
    board:
      "Quân cờ đứng trên giao điểm của các đường. Đường dọc gọi là lộ, đường ngang gọi là hàng. Bạn cầm quân Đỏ ở phía dưới và đi trước. Bắt được Tướng đen là thắng.",
    chariot:
      "Xe là quân mạnh nhất. Xe đi thẳng bao xa cũng được, tiến, lùi hay ngang, nhưng không nhảy qua quân khác.",
    cannon:
      "Pháo đi như Xe, nhưng muốn ăn quân thì phải nhảy. Giữa Pháo và mục tiêu phải có đúng một quân, gọi là ngòi.",
    horse:
      "Mã đi thẳng một bước rồi chéo ra một bước. Nếu có quân đứng ở bước thẳng đó thì Mã bị cản chân, không đi hướng ấy được.",
    elephant:
      "Tượng đi chéo đúng hai bước và không qua sông. Nếu có quân đứng ở điểm giữa thì Tượng bị cản mắt.",
    advisor: "Sĩ là cận vệ của Tướng. Sĩ đi từng bước theo đường chéo trong cung và không ra khỏi cung.",
    general: "Tướng đi từng bước, tiến, lùi hoặc ngang, và không ra khỏi cung. Tướng bị bắt là thua ván cờ.",
    pawn: "Tốt đi thẳng từng bước. Qua sông rồi thì được đi ngang một bước. Tốt không bao giờ lùi, và ăn quân theo cách nó đi.",
    capture:
      "Đi quân vào chỗ quân đối phương đứng là ăn được quân đó. Ăn hay không là tùy bạn. Từ đây bên Đen cũng sẽ đi.",
    protection:
      "Một quân có căn khi bạn ăn lại được quân vừa ăn nó. Trước mỗi nước, hãy xem nước vừa rồi của Đen đang dọa gì.",
    check: "Nước đi tấn công Tướng đối phương gọi là chiếu. Bên bị chiếu phải giải ngay.",
    "out-of-check":
      "Khi bị chiếu, bạn phải cứu Tướng: chạy Tướng, ăn quân đang chiếu, hoặc chặn đường nó. Với Pháo, còn có thể rút ngòi.",
    "open-file":
      "Hai Tướng không được đứng cùng một lộ mà không có quân nào ở giữa. Vì thế Tướng khống chế được lộ trống từ xa, và quân duy nhất ở giữa không được rời lộ đó.",
    checkmate:
      "Chiếu mà đối phương không giải được là chiếu bí, và bạn thắng. Nếu Đen hết nước đi thì bạn cũng thắng.",
    "piece-values":
      "Tính đại khái: Xe 9 điểm, Mã và Pháo 4, Sĩ và Tượng 2, Tốt 1. Hãy tính cả quân mình ăn được lẫn quân bị ăn lại.",
    "reading-moves":
      "P2-5 là Pháo ở lộ 2 đi ngang sang lộ 5. Mỗi bên đếm lộ từ bên phải của mình. Sau dấu chấm (tiến) hoặc dấu / (lùi) là số bước. X là Xe, P là Pháo, B là Tốt, Tg là Tướng.",
    "reading-diagonals":
      "Với Mã (M), Tượng (T) và Sĩ (S), số cuối là lộ mà quân đi tới. Nếu hai quân giống nhau ở cùng lộ thì thay số lộ bằng t (trước) hoặc s (sau): Xt-3.",
    "perpetual-check":
      "Khi một thế cờ xuất hiện lần thứ ba, ván cờ kết thúc. Bên nào nước nào cũng chiếu thì thua. Nếu hai bên chỉ đi nước vô hại thì hòa.",
    "perpetual-chase":
      "Cũng không được lặp nước bằng cách đuổi mãi một quân không căn: bên đuổi sẽ thua. Đuổi quân có căn thường không phạm luật, còn Tướng và Tốt thì được phép đuổi.",
    "central-cannon":
      "Lộ giữa dẫn thẳng tới Tướng. Khai cuộc phổ biến nhất là vào Pháo đầu, rồi lên Mã, ra Xe. Khi gặp Pháo đầu, hãy lên Mã giữ Tốt giữa.",
    development:
      "Gần như mỗi nước hãy đưa một quân mới ra, nhất là Xe. Mã cần đường đi, nên hãy tiến Tốt đang cản nó.",
    guards:
      "Sĩ Tượng đủ đôi và giữ nhau thì vững, khuyết thì yếu. Hãy lên Sĩ Tượng trước khi bị tấn công, nhưng chừa lối cho Tướng.",
    "opening-traps":
      "Pháo vội ăn quân lúc đầu ván thường bị thiệt. Và đừng coi thường Pháo trống trước mặt Tướng: thêm một Pháo nữa là bị chiếu bí.",
    "unprotected-piece":
      "Quân không được bảo vệ thì ăn không mất gì. Hãy xem từng quân bạn đang dọa và tự hỏi ai sẽ ăn lại.",
    "underprotected-piece":
      "Có căn chưa chắc đã đủ. Hãy ăn quân có căn bằng quân rẻ hơn, hoặc khi bạn có nhiều quân đánh hơn số quân giữ.",
    "ignored-threat":
      "Phần lớn ván cờ của người mới được định đoạt vì một đòn dọa bị bỏ sót. Ở đây Đen không thấy đòn của bạn. Khi chơi, trước mỗi nước hãy xem quân nào đang bị dọa.",
    fork: "Một nước dọa ăn hai quân. Đen chỉ cứu được một, bạn ăn quân còn lại.",
    skewer:
      "Khi hai quân đối phương đứng trên một đường, hãy dùng Xe hoặc Pháo đánh dọc đường đó. Một quân chạy thì quân kia mất.",
    pin: "Một quân bị ghim khi nó rời đi sẽ làm lộ Tướng hoặc quân quý hơn. Nó không chạy được, cũng không giữ được quân nào.",
    "discovered-attack":
      "Đưa một quân tránh ra để mở đường cho quân phía sau, đồng thời dùng chính nó dọa thêm. Một nước thành hai đòn.",
    "winning-check":
      "Vừa chiếu vừa dọa ăn quân trong một nước. Đen phải cứu Tướng, nên quân kia thuộc về bạn.",
    "removed-defender": "Nếu một quân chỉ có một căn, hãy đổi hoặc dụ căn đó đi. Rồi ăn quân mà nó đang giữ.",
    "trapped-piece": "Quân không còn chỗ an toàn để đi thì hễ bị dọa là mất. Mã ở biên hay bị vây nhất.",
    "mate-threat": "Vừa dọa chiếu bí vừa dọa ăn quân. Đen phải chống sát nên không kịp cứu quân.",
    "facing-generals":
      "Vì hai Tướng không được đối mặt, Tướng của bạn giữ lộ trống như một quân Xe. Chiếu ở lộ bên cạnh là Tướng đen hết đường.",
    "double-chariots":
      "Hai Xe thay nhau chiếu. Một Xe giữ một hàng hay một lộ, Xe kia chiếu ở đường bên cạnh.",
    "double-cannons":
      "Xếp hai Pháo thẳng hàng với Tướng. Pháo trước làm ngòi; nếu Đen đưa quân vào chặn thì chính Pháo trước lại chiếu.",
    "smothered-cannon":
      "Tướng bị chính quân mình bịt lối. Pháo mượn một quân đó làm ngòi, mà ngòi lại không tránh đi được.",
    "horse-cannon":
      "Mã đứng thẳng hàng và cách Tướng một điểm thì giữ được hai bên Tướng. Pháo ở sau Mã chiếu là bí.",
    stalemate:
      "Bên hết nước đi là thua, dù không bị chiếu. Hãy bịt nốt điểm cuối cùng, hoặc đi một nước chờ.",
    "elbow-horse":
      "Mã đứng ngay trước vị trí ban đầu của Tượng đối phương thì chiếu được Tướng ở đáy. Tướng bước ra sẽ gặp Xe hoặc Pháo.",
    "palcorner-horse": "Mã đứng ở góc trên của cung thì chiếu được Tướng ở đáy. Một quân khác bịt lối thoát.",
    "angler-horse":
      "Mã đứng trước vị trí ban đầu của Tượng đối phương hai bước thì giữ được tâm cung và một góc đáy. Xe nhờ đó áp sát chiếu bí.",
    "tiger-silhouette":
      "Tướng đã ra bên sườn. Mã đứng ở vị trí ban đầu của Tốt đen lộ 3 hoặc lộ 7 chặn đường về, rồi Xe chiếu.",
    "double-check":
      "Hai quân cùng chiếu một lúc. Ăn hay chặn quân này thì vẫn còn quân kia, nên Tướng không chạy được thường là bị bí.",
    "iron-bolt":
      "Pháo đầu ghim cứng Sĩ và Tượng trước mặt Tướng. Xe hoặc Tốt, thường có Tướng trợ lực, đâm xuống sát cạnh Tướng đen.",
    "two-devils":
      "Hai Tốt vào cung nguy hiểm chẳng kém quân lớn. Chúng giữ hai bên sườn, rồi một Tốt tiến vào chiếu bí.",
    "two-horses": "Hai Mã phối hợp với nhau. Một Mã giữ các điểm Tướng có thể chạy tới, Mã kia chiếu.",
    "heaven-and-earth-cannons":
      "Một Pháo ghim Sĩ Tượng ở lộ giữa, Pháo kia ghim ở hàng đáy. Chúng không giữ được gì nữa, nên Xe cứ thế xông vào.",
    "throat-cutting": "Dùng Xe ăn Sĩ giữa, dù nó có căn. Cung bị phá toang, các quân còn lại sẽ kết thúc.",
    "cannons-and-chariot":
      "Hai Pháo và một Xe dồn về một cánh. Chúng thay nhau chiếu theo các hàng ngang cho tới khi Tướng hết đường.",
    "moon-scooping":
      "Tướng bạn giữ lộ giữa, còn Xe đen che phía trước. Vậy hãy vòng xuống hàng đáy và đánh từ sau lưng Tướng đen.",
    "hollow-cannon":
      "Pháo đối mặt Tướng mà không có quân nào ở giữa là mối nguy lâu dài. Sĩ Tượng không lên giữa được, vì sẽ thành ngòi.",
    "back-rank-cannon":
      "Pháo xuống hàng đáy đối phương sẽ ghim Sĩ Tượng ở đó. Có Xe phối hợp thì dễ tạo đòn chiếu rút.",
    "pinned-piece":
      "Ghim quân có lợi dù chưa ăn được gì. Quân bị ghim không hoạt động được, quân phải giữ nó cũng vậy.",
    "crossed-pawn":
      "Tốt qua sông mà đứng vững thì giá trị gần gấp đôi. Nó đi ngang được và có thể tham gia tấn công. Đừng bỏ Tốt dễ dàng.",
    "invading-horse":
      "Mã đi chậm, ở nhà thì ít gây nguy hiểm. Vào sâu đất đối phương, chỉ một hai nước là nó chiếu được.",
    "invading-chariot":
      "Xe vào ba hàng cuối của đối phương sẽ đánh Mã, Pháo, Sĩ, Tượng từ bên sườn, và góp mặt trong hầu hết các đòn sát.",
    "massed-attack":
      "Một quân tấn công thì dễ bị đuổi. Ba quân áp sát cung thì Sĩ Tượng thường không đỡ nổi, nên hãy thêm quân trước khi ra đòn.",
    "palace-horse":
      "Mã đứng giữa cung cản cả hai Sĩ lẫn Tướng. Nếu bị Pháo ghim ở đó thì cả bốn quân đều kẹt.",
    "shut-in-chariot":
      "Xe không có đường đi thì chẳng đáng là bao. Hãy sớm đưa nó ra lộ hoặc hàng thông thoáng.",
    "hobbled-horse":
      "Mã không có nước đi an toàn thì vô dụng và dễ bị vây. Thường chính Tốt nhà cản chân nó.",
    "exposed-general":
      "Khi đối phương còn quân mạnh, Tướng rời hàng đáy sẽ bị chiếu từ mọi phía. Có dịp là đưa Tướng về ngay.",
    "chariot-endings":
      "Một Xe thắng được Sĩ Tượng khuyết. Hãy đưa Tướng chiếm lộ giữa, ghim các quân phòng thủ, và nhớ rằng bên hết nước đi là thua.",
    "pawn-endings":
      "Có Tướng trợ giúp, một Tốt thắng được Tướng trơ trọi. Đừng vội đẩy Tốt xuống đáy, vì nó không lùi được.",
    "horse-endings":
      "Một Mã thắng được Tướng trơ trọi, và cả Tướng còn một Sĩ. Tướng bạn giữ một lộ, Mã giữ nốt điểm còn lại.",
    "cannon-endings":
      "Một Pháo không thắng được vì thiếu ngòi. Hãy giữ lại một Sĩ, rút Pháo về nhà và mượn Sĩ làm ngòi.",
    "drawn-ending":
      "Hơn quân chưa chắc đã thắng. Nếu đứng đúng chỗ, một Sĩ hay một Tượng hòa được một Tốt, một Tượng hay hai Sĩ hòa được Mã, đủ Sĩ Tượng hòa được Xe. Lần này bạn phòng thủ.",
  },
  prompts: {
    point: "Hãy chọn điểm đó.",
    tour: "Lấy hết các ngôi sao với ít nước nhất.",
    ruling: "Hãy xem các nước đi. Ván cờ kết thúc thế nào?",
    check: "Hãy chiếu Tướng.",
    escape: "Hãy giải chiếu.",
    safe: "Tìm một nước không mất quân.",
    vary: "Lặp lại lần nữa là thua. Hãy tìm một nước khác an toàn.",
    win: "Hãy bắt quân.",
    collect: "Giờ hãy ăn quân.",
    read: "Hãy đi nước này:",
    choose: "Hãy tìm nước đi.",
    mate1: "Chiếu bí trong một nước.",
    mate2: "Chiếu bí trong hai nước.",
    mate3: "Chiếu bí trong ba nước.",
    stall1: "Đi một nước để Đen hết nước đi.",
    stall2: "Làm Đen hết nước đi trong hai nước.",
    stall3: "Làm Đen hết nước đi trong ba nước.",
    findGeneral: "Tướng của bạn đứng giữa hàng gần bạn nhất. Hãy chạm vào nó.",
    findPalace:
      "Mỗi Tướng ở trong một cung, là chín điểm có gạch chéo. Hãy chạm vào một điểm trong cung của Đen.",
    findRiver: "Dải trống giữa bàn cờ là sông. Hãy chạm vào một điểm trên bờ sông bên bạn.",
    findChariot: "Từ mỗi góc vào trong lần lượt là Xe, Mã, Tượng và Sĩ. Hãy chạm vào một Xe của bạn.",
    firstMove:
      "Năm quân đứng đầu của bạn là Tốt. Hãy chạm vào một Tốt, rồi chạm vào điểm ngay phía trước nó.",
    firstStar: "Chạm vào quân rồi chạm vào ngôi sao, hoặc kéo quân tới đó.",
    goRound: "Quân nhà đang chắn đường. Hãy đi vòng.",
    takeAll: "Ăn hết các quân đen bằng cách đi vào chỗ của chúng.",
    cannonSlides: "Khi không ăn quân, Pháo đi thẳng. Hãy lấy các ngôi sao.",
    cannonJumps: "Nhảy qua Tốt của bạn để ăn Xe.",
    anyScreen: "Quân đối phương cũng làm ngòi được. Hãy ăn hai quân có sao.",
    findScreen: "Hãy ra sau ngòi trước, rồi ăn Xe.",
    twoScreens: "Hai ngòi thì không ăn được. Hãy ăn Xe từ hướng khác.",
    horseLeg: "Tốt đang cản chân Mã. Hãy tìm đường khác tới ngôi sao.",
    sevenPoints: "Tượng chỉ tới được bảy điểm. Hãy đi qua sáu điểm còn lại.",
    elephantEye: "Mã đang cản mắt Tượng. Hãy đi đường vòng.",
    twoAdvisors: "Hãy dùng cả hai Sĩ. Quân này phải nhường đường cho quân kia.",
    pawnForward: "Hãy đưa Tốt qua sông.",
    pawnSideways: "Qua sông rồi đi ngang.",
    noRetreat: "Tốt không lùi được, nên hãy tính thứ tự lấy sao.",
    lastRank: "Xuống tới đáy, Tốt vẫn là Tốt và chỉ đi ngang được.",
    take: "Hãy ăn một quân đen.",
    rescue: "Xe đen đang dọa ăn Mã. Hãy đưa Mã tới chỗ an toàn.",
    protect: "Pháo của bạn đang bị dọa. Hãy dùng Xe giữ nó.",
    takeBack: "Đen vừa ăn quân. Hãy ăn lại.",
    takeLoose: "Bạn ăn được hai quân. Hãy ăn quân không có căn.",
    uncover: "Nhảy Mã ra để Xe chiếu.",
    flee: "Bạn đang bị chiếu. Hãy tránh Tướng sang bên.",
    block: "Hãy đưa một quân ra chặn Xe.",
    takeChecker: "Hãy ăn quân đang chiếu.",
    spoilScreen: "Pháo mượn Tượng của bạn để chiếu. Hãy rút ngòi, hoặc thêm một quân nữa vào giữa.",
    blockLeg: "Mã đang chiếu. Hãy cản chân nó.",
    avoidFacing: "Hãy đi Tướng. Trong ba hướng có một hướng bị cấm.",
    ownShield: "Mã của bạn không được rời lộ này. Hãy ăn bằng quân khác.",
    theirShield: "Mã đen không được rời lộ này nên không giữ được quân nào. Hãy bắt quân.",
    generalProtects: "Hãy ăn Mã. Tướng đen không ăn lại được, vì sẽ đối mặt Tướng của bạn.",
    noMoves: "Thắng mà không cần chiếu: hãy làm Đen hết nước đi.",
    takeDearest: "Hãy ăn quân giá trị nhất.",
    goodTrade: "Ăn quân nào lợi nhất, dù Đen có ăn lại?",
    badTrade: "Tính cả nước đáp của Đen, ăn quân nào mới có lợi?",
    centreCannon: "Đưa một Pháo vào lộ giữa, sau Tốt đầu.",
    freeChariot: "Lên Mã bên phải để mở đường cho Xe.",
    openFile: "Đưa Xe bên phải ra lộ mà Pháo vừa rời đi.",
    guardCentre: "Pháo đen đang nhắm Tốt đầu. Hãy lên Mã giữ nó.",
    horsePath: "Tiến Tốt đang cản Mã bên phải.",
    otherHorse: "Hãy lên Mã còn chưa đi.",
    otherChariot: "Còn một Xe ở trong góc. Hãy ra Xe.",
    pawnRow: "Đưa Xe bên phải qua sông, tới hàng Tốt của Đen.",
    centreElephant: "Lên một Tượng vào giữa để Tượng kia giữ nó.",
    centreAdvisor: "Đen đã vào Pháo đầu. Hãy lên Sĩ củng cố lộ giữa.",
    linkElephants: "Hãy để hai Tượng giữ nhau.",
    stopMate: "Pháo đen đang dọa chiếu bí. Hãy chống đỡ mà không mất quân.",
    hold: "Phần lớn các nước đều thua. Hãy tìm nước giữ hòa.",
    "hollow-cannon": "Hãy tạo Pháo trống một cách an toàn.",
    "back-rank-cannon": "Đưa Pháo xuống hàng đáy của Đen một cách an toàn.",
    "pinned-piece": "Hãy ghim Mã hoặc Pháo đen một cách an toàn.",
    "crossed-pawn": "Hãy đưa một Tốt qua sông.",
    "invading-horse": "Đưa Mã vào bốn hàng cuối của Đen một cách an toàn.",
    "invading-chariot": "Đưa Xe vào ba hàng cuối của Đen một cách an toàn.",
    "massed-attack": "Đưa quân tấn công thứ ba vào bốn hàng cuối của Đen một cách an toàn.",
    "palace-horse": "Đưa Mã ra khỏi tâm cung một cách an toàn.",
    "shut-in-chariot": "Một Xe của bạn gần như không đi được. Hãy mở đường cho nó.",
    "hobbled-horse": "Một Mã của bạn không có nước đi an toàn. Hãy mở đường cho nó.",
    "exposed-general": "Hãy đưa Tướng về hàng đáy.",
  },
};
