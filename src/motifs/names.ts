import type { Language } from "../base/languages.ts";
import type { MotifName } from "./types.ts";

const COLUMNS = { en: 0, "zh-Hans": 1, "zh-Hant": 2, vi: 3 } as const;

const NAMES: Record<MotifName, readonly [string, string, string, string]> = {
  "winning-check": ["Check that wins a piece", "抽将", "抽將", "Chiếu rút"],
  fork: ["Fork", "捉双", "捉雙", "Bắt đôi"],
  skewer: ["Skewer", "串打", "串打", "Đòn xiên"],
  "discovered-attack": ["Discovered attack", "闪击", "閃擊", "Đòn mở"],
  pin: ["Pin", "牵制", "牽制", "Ghim quân"],
  "trapped-piece": ["Trapped piece", "困子", "困子", "Vây quân"],
  "removed-defender": ["Removing the defender", "消除保护", "消除保護", "Phá quân bảo vệ"],
  "mate-threat": ["Mate threat", "叫杀得子", "叫殺得子", "Dọa sát bắt quân"],
  "ignored-threat": ["Ignored threat", "漏看威胁", "漏看威脅", "Bỏ sót đòn dọa"],
  "unprotected-piece": ["Unprotected piece", "无根子", "無根子", "Quân không căn"],
  "underprotected-piece": ["Underprotected piece", "保护不足", "保護不足", "Quân thiếu bảo vệ"],
  stalemate: ["Stalemate", "困毙", "困斃", "Hết nước đi"],
  "moon-scooping": ["Scooping the moon", "海底捞月", "海底撈月", "Hải để lao nguyệt"],
  "heaven-and-earth-cannons": ["Heaven and earth cannons", "天地炮", "天地炮", "Thiên địa pháo"],
  "cannons-and-chariot": ["Cannons and chariot", "夹车炮", "夾車炮", "Giáp xe pháo"],
  "horse-cannon": ["Cannon behind the horse", "马后炮", "馬後炮", "Mã hậu pháo"],
  "double-cannons": ["Double cannons", "重炮", "重炮", "Pháo trùng"],
  "iron-bolt": ["Iron bolt", "铁门栓", "鐵門栓", "Thiết môn thuyên"],
  "smothered-cannon": ["Smothered mate", "闷宫", "悶宮", "Muộn cung"],
  "two-horses": ["Two horses at the spring", "双马饮泉", "雙馬飲泉", "Song mã ẩm tuyền"],
  "two-devils": ["Two devils at the door", "二鬼拍门", "二鬼拍門", "Nhị quỷ phách môn"],
  "throat-cutting": ["Throat cutting", "大刀剜心", "大刀剜心", "Đại đao xuyên tâm"],
  "tiger-silhouette": ["Tiger at the side", "侧面虎", "側面虎", "Trắc diện hổ"],
  "angler-horse": ["Angler horse", "钓鱼马", "釣魚馬", "Mã điếu ngư"],
  "elbow-horse": ["Elbow horse", "卧槽马", "臥槽馬", "Mã ngọa tào"],
  "palcorner-horse": ["Palace-corner horse", "挂角马", "掛角馬", "Mã quải giác"],
  "double-chariots": ["Double chariots", "双车错", "雙車錯", "Song xe lệch"],
  "double-check": ["Double check", "双将", "雙將", "Lưỡng chiếu"],
  "facing-generals": ["Facing generals", "白脸将", "白臉將", "Lộ mặt tướng"],
  "forced-draw": ["Forced draw", "被迫成和", "被迫成和", "Buộc phải hòa"],
  "drawn-ending": ["Drawn ending", "例和残局", "例和殘局", "Cờ tàn hòa"],
  "hollow-cannon": ["Hollow cannon", "空头炮", "空頭炮", "Pháo trống"],
  "massed-attack": ["Massed attack", "大子压境", "大子壓境", "Dồn quân tấn công"],
  "exposed-general": ["Exposed general", "老将不安于位", "老將不安於位", "Tướng lên lầu"],
  "uneven-trade": ["Uneven trade", "换子吃亏", "換子吃虧", "Đổi quân thiệt"],
  "broken-guards": ["Broken guards", "士象残缺", "士象殘缺", "Khuyết Sĩ Tượng"],
  "palace-horse": ["Horse in the palace centre", "窝心马", "窩心馬", "Mã nhập cung"],
  "shut-in-chariot": ["Chariot shut in", "车路不通", "車路不通", "Xe bị nhốt"],
  "pinned-piece": ["Piece tied down", "子力受牵", "子力受牽", "Quân bị ghim"],
  "central-cannon": ["Central cannon", "炮镇中路", "炮鎮中路", "Pháo đầu"],
  "back-rank-cannon": ["Cannon on the back rank", "沉底炮", "沉底炮", "Pháo đáy"],
  "crossed-pawn": ["Pawn across the river", "过河兵", "過河兵", "Tốt qua sông"],
  "invading-horse": ["Invading horse", "马入腹地", "馬入腹地", "Mã xâm nhập"],
  "invading-chariot": ["Invading chariot", "车入腹地", "車入腹地", "Xe xâm nhập"],
  "hobbled-horse": ["Hobbled horse", "马路受阻", "馬路受阻", "Mã bị kẹt"],
  "lost-pawn": ["Lost pawn", "失兵", "失兵", "Mất Tốt"],
  "lost-development": ["Lost development", "出子缓慢", "出子緩慢", "Chậm ra quân"],
};

/** What players call a motif, as a heading. */
export function motifTitle(name: MotifName, language: Language = "en"): string {
  return NAMES[name][COLUMNS[language]];
}
