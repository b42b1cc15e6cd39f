import type { Catalogue } from "../catalogue.ts";

export const sharing: Catalogue["sharing"] = {
  onlyHere:
    "Liên kết này chỉ mở được trên máy tính này. Muốn có liên kết dùng trong mạng nội bộ, kèm mã QR, hãy chạy:",
  thisNetwork: "Các thiết bị cùng mạng mở được liên kết này khi Qiju đang chạy.",
  fileInstead: "Lưu thành tệp để gửi",
  qrCode: "Mã QR của liên kết",
  send: "Gửi…",
};
