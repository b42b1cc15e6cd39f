import type { Catalogue } from "../catalogue.ts";

export const editor: Catalogue["editor"] = {
  palette: "Quân để xếp",
  movePieces: "Dời quân",
  erase: "Bỏ quân",
  help: "Chọn một quân rồi bấm vào điểm muốn đặt. Kéo quân để dời, hoặc kéo ra ngoài bàn cờ để bỏ.",
  turn: "Bên đi trước",
  toMove: (side) => `${side} đi trước`,
  initial: "Thế ban đầu",
  clear: "Xóa hết",
  search: "Tìm thế cờ này trong kho của tôi",
  play: "Chơi",
  toLab: "Về máy tìm nước",
  analyse: "Phân tích",
  unreadable: (cause) => `Đây không phải FEN: ${cause}.`,
};
