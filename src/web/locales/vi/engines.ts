import type { Catalogue } from "../catalogue.ts";

export const engines: Catalogue["engines"] = {
  own: "Qiju",
  reviewWith: "Xem lại bằng",
  reviewedBy: (name) => `Do ${name} xem lại`,
  restarted: (fault) => `${fault} Đang khởi động lại.`,
  faults: {
    start: (name) => `${name} không khởi động được.`,
    crash: (name) => `${name} bị sập.`,
    hang: (name) => `${name} không còn phản hồi.`,
    move: (name) => `${name} không đưa ra nước đi hợp lệ.`,
    score: (name) => `${name} không cho điểm đánh giá.`,
    request: (name) => `${name} không phân tích được ván này.`,
    unknown: (name) => `${name} không kết nối được. Cần để “qiju serve --engine” đang chạy.`,
  },
};
