import type { Catalogue } from "../catalogue.ts";

export const storage: Catalogue["storage"] = {
  trouble: {
    full: "Bộ nhớ đã đầy. Các thay đổi mới nhất sẽ mất khi đóng trang này.",
    refused: "Trình duyệt này không cho lưu trữ. Các ván của bạn sẽ mất khi đóng trang này.",
    outdated:
      "Một thẻ khác đang chạy Qiju mới hơn nên thẻ này không lưu được. Hãy tải các ván về rồi tải lại trang.",
  },
  download: "Tải các ván của tôi",
  copied: "Ván này đã bị sửa ở nơi khác, nên bản của bạn được lưu thành bản sao.",
  reminder: "Nhiều ván và bài tập của bạn chỉ có trong trình duyệt này.",
  backUp: "Sao lưu",
  later: "Để sau",
};
