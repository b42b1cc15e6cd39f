import type { Cell } from "../../../queens/board.ts";
import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

const at = ([row, column]: Cell): string => `(${row},\u00a0${column})`;

export const queens: Catalogue["queens"] = {
  board: (queens) => `Bàn cờ có ${figure(queens)} quân hậu`,
  cursor: ([row, column], content) => `Hàng ${row}, cột ${column}: ${content}`,
  contents: { queen: "hậu", blocked: "bị cấm", empty: "trống" },
  size: "Cỡ bàn cờ, N",
  smaller: "Bàn nhỏ hơn",
  larger: "Bàn lớn hơn",
  badSize: (most) => `N phải là số nguyên từ 1 đến ${figure(most)}.`,
  badSquares: (name) => `Một số ô trong phần “${name}” của liên kết không nằm trên bàn này nên đã bị bỏ.`,
  counters: { placements: "Lần đặt", backtracks: "Quay lui", solutions: "Lời giải" },
  nextSolution: "Chạy tới lời giải kế tiếp",
  panel: "Công cụ xếp hậu",
  tabs: { solutions: "Lời giải", hand: "Tự xếp", count: "Đếm" },
  start: (size) =>
    `Đặt ${figure(size)} quân hậu sao cho không hai quân nào cùng hàng, cột hay đường chéo. Bấm chạy để xem máy tìm.`,
  place: (cell) => `${at(cell)} an toàn: đặt hậu vào đó.`,
  attacked: (cell, by) => `${at(cell)} bị hậu ở ${new Intl.ListFormat("vi").format(by.map(at))} khống chế.`,
  deadEnd: (row) => `Ngõ cụt: hàng ${row} không còn ô nào để thử.`,
  backtrack: (cell) => `Quay lui: nhấc quân hậu ở ${at(cell)}.`,
  solution: (number) => `Lời giải ${figure(number)}: hàng nào cũng có hậu.`,
  done: (count) => `Đã tìm xong, được ${figure(count)} lời giải.`,
  listed: (number, images) => `Lời giải ${figure(number)}. Xoay và lật, nó cho tất cả ${images} lời giải.`,
  jump: "Lời giải số",
  go: "Xem",
  findAll: "Tìm hết",
  unique: "Không tính đối xứng",
  badNumber: "Hãy gõ số thứ tự của lời giải, từ 1.",
  noSuchSolution: (number) => `Không có lời giải ${figure(number)}: danh sách ngắn hơn thế.`,
  foundSoFar: (count) => `Đã có ${figure(count)}`,
  foundAll: (count) => `Tất cả ${figure(count)}`,
  foundMost: (count) => `${figure(count)} lời giải đầu`,
  noneYet: "Lời giải tìm được sẽ hiện ở đây.",
  none: "Bàn cờ này không có lời giải.",
  tool: "Khi bấm vào ô",
  tools: { placed: "Đặt hậu", blocked: "Cấm ô" },
  handHelp:
    "Bấm vào ô để đặt, bấm lần nữa để bỏ. Lượt tìm và danh sách đều theo những gì bạn đã đặt. Ô bị cấm không chắn được đường hậu.",
  complete: "Xếp nốt bàn cờ",
  completing: "Đang tìm lời giải…",
  completed: "Đây là một cách xếp nốt bàn cờ.",
  impossible: "Không thể xếp nốt bàn cờ này.",
  solvedByHand: "Đã giải xong: không có hai quân hậu nào ăn được nhau.",
  clear: "Xóa hết",
  count: "Đếm",
  counting: "Đang đếm…",
  countProgress: (total, left) => `Đã có ${figure(total)}, còn khoảng ${left}`,
  counted: (size, unique, time) =>
    `Số lời giải ${unique ? "không tính đối xứng " : ""}với N=${size}, đếm trong ${time}.`,
  countHelp:
    "Đếm số lời giải của bàn cờ trống bằng mọi nhân xử lý mà không liệt kê. Mỗi hàng thêm vào làm thời gian tăng khoảng bảy lần.",
  tooLargeToCount: (most) => `Chỉ đếm tới N=${most}, bàn cờ lớn nhất từng có người đếm được.`,
  constructed: (most) =>
    `Quá N=${most} thì lượt tìm quá lâu để xem. Lời giải này được dựng theo công thức, từ các bậc thang hình nước Mã.`,
  overview: "Bàn cờ được nhìn từ xa: mỗi chấm là nhiều quân hậu.",
  columns: "Cột của quân hậu trên từng hàng, tính từ 0",
  save: "Lưu",
  saving: "Đang chuẩn bị tệp…",
  saveBoard: (format) => `Bàn cờ dạng ${format}`,
  saveFilm: "Lượt tìm dạng GIF",
  saveList: (count) => `Danh sách dạng chữ (${figure(count)})`,
  saveSolution: "Lời giải dạng chữ",
  filmCut: "Ảnh GIF đã đạt độ dài tối đa trước khi có lời giải đầu tiên.",
};
