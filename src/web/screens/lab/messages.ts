import { defineMessages } from "../../i18n/locale.ts";
import { figure } from "../../playback/messages.ts";

const moves = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;

// Sentences that follow another start with the space that their language needs.
export const t = defineMessages(
  {
    panel: "Search lab tools",
    tabs: { tree: "Tree", switches: "Switches", savings: "Savings", position: "Position" },
    nextCutoff: "Run to the next cutoff",
    toEnd: "Run to the end",
    scrubber: "Place in the search",
    visited: (nodes: number, all: number) => `Node ${figure(nodes)} of ${figure(all)}`,
    searching: "Recording the search…",
    search: "Run the search",
    tooLarge: (most: number) =>
      `This search has more than ${figure(most)} nodes, too many to replay. Turn on alpha-beta or lower the depth.`,

    root: "Root",
    chooses: { red: (side: string) => `${side}, max`, black: (side: string) => `${side}, min` },
    states: { waiting: "·", open: "?", searched: "", cut: "cut off" },
    progress: (searched: number, cut: number, all: number) =>
      `${searched} of ${moves(all)} searched, ${cut} cut off`,
    enter: "Go to where this move is tried",
    leave: "Go to where its value comes back",

    starts: (depth: number) =>
      `The search looks ${moves(depth)} ahead. Values are Red's: Red picks the highest and Black the lowest. Play, or step forward.`,
    passStarts: (pass: number, passes: number) =>
      `Pass ${pass} of ${passes} looks ${moves(pass)} ahead. Values are Red's: Red picks the highest and Black the lowest.`,
    tries: (side: string, move: string) => `${side} tries ${move}.`,
    reasons: {
      generated: "",
      history: " It comes early because it has caused cutoffs elsewhere.",
      capture: " Captures come first, the biggest prize before the rest.",
      table: " The table remembers it as the best move here.",
      "best-line": " It comes first because it was best in the last pass.",
    },
    evaluated: (value: string) => `The depth is used up, and the position evaluates to ${value}.`,
    searched: (move: string, value: string) =>
      `Every reply has been tried. The best is ${move}, so ${value} goes up.`,
    lost: (side: string, value: string) => `${side} has no legal move and loses: ${value}.`,
    drawn: "The game is drawn here: 0.00.",
    newBest: (side: string) => ` That is ${side}'s best so far.`,
    noBetter: (side: string, move: string) => ` For ${side} that is no better than ${move}.`,
    cutoff: (side: string, move: string, value: string, other: string, limit: string) =>
      `Cutoff: with ${move}, ${side} gets ${value}. ${other} is sure of ${limit} elsewhere, and will not come this way.`,
    skipped: (count: number) => (count > 0 ? ` ${moves(count)} skipped.` : " No move was left to skip."),
    fromTable: (value: string, count: number) =>
      `Other moves led to this position before. The table answers ${value}, with ${moves(count)} skipped.`,
    passEnds: (move: string, value: string) =>
      `This pass prefers ${move}, at ${value}. The next pass tries it first.`,
    ends: (move: string, value: string) => `The search is over: the best move is ${move}, at ${value}.`,

    depth: "Depth, in single moves",
    minimax: "Plain minimax",
    minimaxIdea: "Every move and every reply, with nothing below turned on.",
    techniques: {
      alphaBeta: "Alpha-beta",
      capturesFirst: "Captures first",
      history: "History heuristic",
      table: "Transposition table",
      deepening: "Iterative deepening",
    },
    ideas: {
      alphaBeta: "One refutation is enough: skip the other replies.",
      capturesFirst: "The sooner a strong move is tried, the more alpha-beta can skip.",
      history: "Try early the moves that have caused cutoffs before. Needs alpha-beta.",
      table: "Remember positions, since different move orders reach the same one.",
      deepening: "Search shallowly first, and try that best line first next time.",
    },
    ownSwitches: "Your switches",
    counting: "Counting nodes…",
    savingsHelp: (depth: number) =>
      `Nodes visited at depth ${depth}, on a logarithmic scale; the hatching is what was saved. Each bar adds one technique and is compared with the bar above; yours is compared with minimax. In a shallow search a technique can cost more than it saves.`,

    examples: {
      skirmish: "A small skirmish",
      start: "The start position",
      middlegame: "Central cannon against screen horses",
      mate: "Mate in two",
    },
    ownPosition: "Your own position",
    use: "Use",
    badFen: (cause: string) => `This position cannot be used: ${cause}.`,
    useExample: "Open an example",
    positionHelp:
      "While the search stands at its root, you can also play a move on the board to search from there.",
    edit: "Open in the editor",
    analyse: "Analyse",
  },
  {
    panel: "搜索实验室工具",
    tabs: { tree: "搜索树", switches: "开关", savings: "节省", position: "局面" },
    nextCutoff: "运行到下一次剪枝",
    toEnd: "运行到结束",
    scrubber: "搜索进度",
    visited: (nodes, all) => `节点 ${figure(nodes)} / ${figure(all)}`,
    searching: "正在记录搜索…",
    search: "开始搜索",
    tooLarge: (most) => `这次搜索超过 ${figure(most)} 个节点，无法回放。请打开 Alpha-Beta 剪枝或降低深度。`,

    root: "根节点",
    chooses: { red: (side) => `${side}取大`, black: (side) => `${side}取小` },
    states: { waiting: "·", open: "?", searched: "", cut: "剪掉" },
    progress: (searched, cut, all) => `共 ${all} 种着法，已搜索 ${searched} 种，剪掉 ${cut} 种`,
    enter: "跳到试走这步棋时",
    leave: "跳到它的分值返回时",

    starts: (depth) =>
      `搜索向前看 ${depth} 步。分值以红方为准：红方选最大的，黑方选最小的。请播放或单步前进。`,
    passStarts: (pass, passes) =>
      `第 ${pass} 轮（共 ${passes} 轮）向前看 ${pass} 步。分值以红方为准：红方选最大的，黑方选最小的。`,
    tries: (side, move) => `${side}试走${move}。`,
    reasons: {
      generated: "",
      history: "它曾在别处引起剪枝，所以排在前面。",
      capture: "吃子着法优先，先吃价值大的。",
      table: "置换表记得它是此处的最佳着法。",
      "best-line": "它是上一轮的最佳着法，所以最先试。",
    },
    evaluated: (value) => `深度已用完，局面评估为 ${value}。`,
    searched: (move, value) => `所有应着都已试过，最好的是${move}，于是把 ${value} 传回上一层。`,
    lost: (side, value) => `${side}无棋可走，判负：${value}。`,
    drawn: "此处已成和棋：0.00。",
    newBest: (side) => `这是${side}目前最好的结果。`,
    noBetter: (side, move) => `对${side}来说，这不比${move}好。`,
    cutoff: (side, move, value, other, limit) =>
      `剪枝：${side}走${move}可得 ${value}。${other}在别处已确保 ${limit}，不会走到这里。`,
    skipped: (count) => (count > 0 ? `跳过 ${count} 种着法。` : "已没有着法可跳过。"),
    fromTable: (value, count) => `此局面曾由别的走法到达。置换表给出 ${value}，跳过 ${count} 种着法。`,
    passEnds: (move, value) => `本轮选出${move}，分值 ${value}。下一轮会先试它。`,
    ends: (move, value) => `搜索结束：最佳着法是${move}，分值 ${value}。`,

    depth: "深度（单方一着为一步）",
    minimax: "纯极小化极大",
    minimaxIdea: "搜索每一种着法和应着，不用下面任何技术。",
    techniques: {
      alphaBeta: "Alpha-Beta 剪枝",
      capturesFirst: "吃子优先",
      history: "历史启发",
      table: "置换表",
      deepening: "迭代加深",
    },
    ideas: {
      alphaBeta: "找到一种反驳就够了，其余应着可以跳过。",
      capturesFirst: "越早试到好棋，能剪掉的就越多。",
      history: "先试曾经引起剪枝的着法。需要 Alpha-Beta 剪枝。",
      table: "记住搜过的局面，因为不同的次序会走到同一局面。",
      deepening: "先做浅层搜索，下一轮先试它的最佳变化。",
    },
    ownSwitches: "你的开关",
    counting: "正在统计节点…",
    savingsHelp: (depth) =>
      `深度 ${depth} 访问的节点数，对数刻度，斜纹是省下的部分。每一条增加一种技术，并与上一条比较；你的开关则与极小化极大比较。搜索较浅时，某种技术可能得不偿失。`,

    examples: { skirmish: "小规模交锋", start: "开局局面", middlegame: "中炮对屏风马", mate: "两步杀" },
    ownPosition: "你自己的局面",
    use: "使用",
    badFen: (cause) => `无法使用此局面：${cause}`,
    useExample: "打开示例",
    positionHelp: "搜索停在根节点时，也可以在棋盘上走一步，从新的局面开始搜索。",
    edit: "摆棋",
    analyse: "分析",
  },
  {
    panel: "搜尋實驗室工具",
    tabs: { tree: "搜尋樹", switches: "開關", savings: "節省", position: "局面" },
    nextCutoff: "執行到下一次剪枝",
    toEnd: "執行到結束",
    scrubber: "搜尋進度",
    visited: (nodes, all) => `節點 ${figure(nodes)} / ${figure(all)}`,
    searching: "正在記錄搜尋…",
    search: "開始搜尋",
    tooLarge: (most) => `這次搜尋超過 ${figure(most)} 個節點，無法重播。請開啟 Alpha-Beta 剪枝或降低深度。`,

    root: "根節點",
    chooses: { red: (side) => `${side}取大`, black: (side) => `${side}取小` },
    states: { waiting: "·", open: "?", searched: "", cut: "剪掉" },
    progress: (searched, cut, all) => `共 ${all} 種著法，已搜尋 ${searched} 種，剪掉 ${cut} 種`,
    enter: "跳到試走這步棋時",
    leave: "跳到它的分值傳回時",

    starts: (depth) =>
      `搜尋向前看 ${depth} 步。分值以紅方為準：紅方選最大的，黑方選最小的。請播放或單步前進。`,
    passStarts: (pass, passes) =>
      `第 ${pass} 輪（共 ${passes} 輪）向前看 ${pass} 步。分值以紅方為準：紅方選最大的，黑方選最小的。`,
    tries: (side, move) => `${side}試走${move}。`,
    reasons: {
      generated: "",
      history: "它曾在別處引起剪枝，所以排在前面。",
      capture: "吃子著法優先，先吃價值大的。",
      table: "置換表記得它是此處的最佳著法。",
      "best-line": "它是上一輪的最佳著法，所以最先試。",
    },
    evaluated: (value) => `深度已用完，局面評估為 ${value}。`,
    searched: (move, value) => `所有應著都已試過，最好的是${move}，於是把 ${value} 傳回上一層。`,
    lost: (side, value) => `${side}無棋可走，判負：${value}。`,
    drawn: "此處已成和棋：0.00。",
    newBest: (side) => `這是${side}目前最好的結果。`,
    noBetter: (side, move) => `對${side}來說，這不比${move}好。`,
    cutoff: (side, move, value, other, limit) =>
      `剪枝：${side}走${move}可得 ${value}。${other}在別處已確保 ${limit}，不會走到這裡。`,
    skipped: (count) => (count > 0 ? `跳過 ${count} 種著法。` : "已沒有著法可跳過。"),
    fromTable: (value, count) => `此局面曾由別的走法到達。置換表給出 ${value}，跳過 ${count} 種著法。`,
    passEnds: (move, value) => `本輪選出${move}，分值 ${value}。下一輪會先試它。`,
    ends: (move, value) => `搜尋結束：最佳著法是${move}，分值 ${value}。`,

    depth: "深度（單方一著為一步）",
    minimax: "純極小化極大",
    minimaxIdea: "搜尋每一種著法和應著，不用下面任何技術。",
    techniques: {
      alphaBeta: "Alpha-Beta 剪枝",
      capturesFirst: "吃子優先",
      history: "歷史啟發",
      table: "置換表",
      deepening: "疊代加深",
    },
    ideas: {
      alphaBeta: "找到一種反駁就夠了，其餘應著可以跳過。",
      capturesFirst: "越早試到好棋，能剪掉的就越多。",
      history: "先試曾經引起剪枝的著法。需要 Alpha-Beta 剪枝。",
      table: "記住搜過的局面，因為不同的次序會走到同一局面。",
      deepening: "先做淺層搜尋，下一輪先試它的最佳變化。",
    },
    ownSwitches: "你的開關",
    counting: "正在統計節點…",
    savingsHelp: (depth) =>
      `深度 ${depth} 走訪的節點數，對數刻度，斜紋是省下的部分。每一條增加一種技術，並與上一條比較；你的開關則與極小化極大比較。搜尋較淺時，某種技術可能得不償失。`,

    examples: { skirmish: "小規模交鋒", start: "開局局面", middlegame: "中炮對屏風馬", mate: "兩步殺" },
    ownPosition: "你自己的局面",
    use: "使用",
    badFen: (cause) => `無法使用此局面：${cause}`,
    useExample: "開啟範例",
    positionHelp: "搜尋停在根節點時，也可以在棋盤上走一步，從新的局面開始搜尋。",
    edit: "擺棋",
    analyse: "分析",
  },
);
