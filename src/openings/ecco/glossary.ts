// The terms of which the Chinese names are made. Left and right are the player's own.

/** Chinese, English and Vietnamese. A term after `^` reads that way only at the head of a name. */
export const TERMS: string = `
^其他开局|Irregular Opening|Khai cuộc khác
^上仕|Advisor Opening|Thượng sĩ
^边马|Edge Horse Opening|Biên mã
^边炮|Edge Cannon Opening|Biên pháo
^巡河炮|Riverbank Cannon Opening|Tuần hà pháo
^过河炮|Cross-River Cannon Opening|Quá hà pháo
^兵底炮|Under-Pawn Cannon Opening|Binh để pháo
^金钩炮|Golden Hook Cannon Opening|Kim câu pháo
^边兵|Edge Pawn Opening|Biên binh
^飞相|Elephant Opening|Phi tượng
^顺相|Same-Side Elephants|Thuận tượng
^列相|Opposite Elephants|Nghịch tượng
^起马|Horse Opening|Khởi mã
^仕角炮|Palace-Corner Cannon Opening|Sĩ giác pháo
^过宫炮|Cross-Palace Cannon Opening|Quá cung pháo
^仙人指路|Pawn Opening|Tiên nhân chỉ lộ
^对兵|Pawn against Pawn|Đối binh
局||cuộc
其他|Other Replies|các biến khác

中炮|Central Cannon|Pháo đầu
左中炮|Left Central Cannon|Pháo đầu trái
右中炮|Right Central Cannon|Pháo đầu phải
顺炮|Same-Side Cannons|Thuận pháo
列炮|Opposite Cannons|Nghịch pháo
后补列炮|Delayed Opposite Cannons|Hậu bổ nghịch pháo
五六炮|5-6 Cannons|Ngũ lục pháo
五七炮|5-7 Cannons|Ngũ thất pháo
五八炮|5-8 Cannons|Ngũ bát pháo
五九炮|5-9 Cannons|Ngũ cửu pháo
仕角炮|Palace-Corner Cannon|Sĩ giác pháo
士角炮|Palace-Corner Cannon|Sĩ giác pháo
左士角炮|Left Palace-Corner Cannon|Sĩ giác pháo trái
右士角炮|Right Palace-Corner Cannon|Sĩ giác pháo phải
过宫炮|Cross-Palace Cannon|Quá cung pháo
左过宫炮|Left Cross-Palace Cannon|Quá cung pháo trái
右过宫炮|Right Cross-Palace Cannon|Quá cung pháo phải
金钩炮|Golden Hook Cannon|Kim câu pháo
鸳鸯炮|Mandarin Duck Cannons|Uyên ương pháo
龟背炮|Turtle-Back Cannon|Quy bối pháo
兵底炮|Under-Pawn Cannon|Binh để pháo
卒底炮|Under-Pawn Cannon|Tốt để pháo
边炮|Edge Cannon|Pháo biên
左边炮|Left Edge Cannon|Pháo biên trái
退边炮|Edge Cannon Retreat|thoái Pháo biên
巡河炮|Riverbank Cannon|Pháo tuần hà
左炮巡河|Left Riverbank Cannon|Pháo trái tuần hà
右炮巡河|Right Riverbank Cannon|Pháo phải tuần hà
过河炮|Cross-River Cannon|Pháo qua hà
左炮过河|Left Cross-River Cannon|Pháo trái qua hà
右炮过河|Right Cross-River Cannon|Pháo phải qua hà
双炮过河|Two Cross-River Cannons|song Pháo qua hà
高左炮|High Left Cannon|cao Pháo trái
高右炮|High Right Cannon|cao Pháo phải
左炮封车|Left Cannon Blockade|Tả pháo phong xa
平炮兑车|Chariot Trade Offer|bình Pháo đổi Xe
平炮压马|Cannon Pressing the Horse|bình Pháo đè Mã
进炮打马|Cannon Attack on the Horse|tiến Pháo đánh Mã
炮打中卒|Capture of the Central Pawn|Pháo đánh Tốt đầu

屏风马|Screen Horses|Bình phong mã
反宫马|Sandwiched Horses|Phản cung mã
单提马|Single Horse Defence|Đơn đề mã
左三步虎|Left Three-Step Tiger|Tả tam bộ hổ
右三步虎|Right Three-Step Tiger|Hữu tam bộ hổ
进左马|Left Horse|tiến Mã trái
进右马|Right Horse|tiến Mã phải
急进左马|Early Left Horse|cấp tiến Mã trái
不进左马|Left Horse Held Back|chưa tiến Mã trái
后补左马|Delayed Left Horse|hậu bổ Mã trái
互进右马|Both Right Horses|cùng tiến Mã phải
互进边马|Both Edge Horses|cùng tiến Mã biên
左正马|Left Inner Horse|chính Mã trái
七路马|7th-File Horse|Mã lộ 7
左边马|Left Edge Horse|Mã biên trái
右边马|Right Edge Horse|Mã biên phải
拐角马|Corner Horse|Mã quỳ
左马盘河|Left Riverbank Horse|Tả mã bàn hà
右马盘河|Right Riverbank Horse|Hữu mã bàn hà
左马外盘河|Left Outer Riverbank Horse|Tả mã ngoại bàn hà
右马外盘河|Right Outer Riverbank Horse|Hữu mã ngoại bàn hà

直车|File Chariot|trực Xe
左直车|Left File Chariot|trực Xe trái
右直车|Right File Chariot|trực Xe phải
双直车|Two File Chariots|song trực Xe
兑直车|File Chariot Trade|đổi trực Xe
直车巡河|File Chariot to the Riverbank|trực Xe tuần hà
横车|Rank Chariot|hoành Xe
左横车|Left Rank Chariot|hoành Xe trái
右横车|Right Rank Chariot|hoành Xe phải
双横车|Two Rank Chariots|song hoành Xe
右横车过河|Right Rank Chariot across the River|hoành Xe phải qua hà
缓开车|Delayed Chariot|chậm ra Xe
巡河车|Riverbank Chariot|Xe tuần hà
右车巡河|Right Riverbank Chariot|Xe phải tuần hà
骑河车|Far-Bank Chariot|Xe kỵ hà
过河车|Cross-River Chariot|Xe qua hà

飞相|Elephant|phi Tượng
飞象|Elephant|phi Tượng
飞左象|Left Elephant|phi Tượng trái
飞右象|Right Elephant|phi Tượng phải
边相|Edge Elephant|Tượng biên
上仕|Advisor|lên Sĩ
上士|Advisor|lên Sĩ
上右士|Right Advisor|lên Sĩ phải
先上仕|Early Advisor|lên Sĩ trước
先上士|Early Advisor|lên Sĩ trước

两头蛇|Two-Headed Snake|Lưỡng đầu xà
进三兵|3rd Pawn|tiến Tốt 3
进七兵|7th Pawn|tiến Tốt 7
进3卒|3rd Pawn|tiến Tốt 3
进7卒|7th Pawn|tiến Tốt 7
进中兵|Central Pawn|tiến Tốt đầu
不进三兵|3rd Pawn Held Back|chưa tiến Tốt 3
互进三兵|Both 3rd Pawns|cùng tiến Tốt 3
互进七兵|Both 7th Pawns|cùng tiến Tốt 7
连进7卒|7th Pawn Rush|liên tiến Tốt 7
边卒|Edge Pawn|Tốt biên
兑三兵|3rd Pawn Trade|đổi Tốt 3
兑七兵|7th Pawn Trade|đổi Tốt 7
兑7卒|7th Pawn Trade|đổi Tốt 7
兑双兵|Double Pawn Trade|đổi hai Tốt
兑边卒|Edge Pawn Trade|đổi Tốt biên
弃双兵|Double Pawn Sacrifice|thí hai Tốt
`;

/** The words that join terms, in the same form. */
export const JOINERS: string = `
对|vs|đối
转|into|chuyển
或|or|hoặc
红|Red's|Đỏ
黑|Black's|Đen
`;

/** Pairs of a simplified character and its traditional form, for all that the names have. */
export const TRADITIONAL: string =
  "开開边邊马馬过過钩鉤飞飛顺順对對进進横橫车車转轉风風宫宮红紅鸳鴛鸯鴦龟龜单單骑騎两兩头頭后後补補缓緩弃棄双雙盘盤兑兌压壓连連";
