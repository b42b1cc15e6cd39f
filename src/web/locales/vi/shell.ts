import type { Catalogue } from "../catalogue.ts";

export const shell: Catalogue["shell"] = {
  name: "Qiju",
  screens: {
    play: "Chơi",
    learn: "Học cờ",
    analysis: "Phân tích",
    library: "Kho ván",
    drills: "Bài tập",
    openings: "Khai cuộc",
    endgames: "Tàn cuộc",
    progress: "Tiến bộ",
    queens: "Xếp hậu",
    lab: "Máy tìm nước",
    settings: "Cài đặt",
    about: "Giới thiệu",
    friend: "Ván với bạn cờ",
    coach: "Huấn luyện viên",
    editor: "Xếp cờ",
  },
  navigation: "Các màn hình",
  more: "Thêm",
  failed: "Không hiển thị được màn hình này. Các ván đã lưu không bị ảnh hưởng.",
  reload: "Tải lại",
  updateReady: "Đã có phiên bản Qiju mới.",
};
