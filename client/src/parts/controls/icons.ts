export const BACK = "M15 5l-7 7 7 7";
export const NEXT = "M9 5l7 7-7 7";
export const CLOSE = "M6 6l12 12M18 6 6 18";
export const CHECK = "M5 12.5l5 5L19 7";
export const PLUS = "M12 5v14M5 12h14";
export const MINUS = "M5 12h14";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const PLAY = "M7 4.5v15L19.5 12z";
export const PAUSE = "M8 5v14M16 5v14";
export const HOME = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";
export const INFO = "M12 11v6M12 7.5v.01M12 2.5a9.5 9.5 0 1 0 .01 0";
export const SORT = "M8 19V5L4 9M16 5v14l4-4";
export const SHARE = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";
export const BULB = "M10 21h4M9 17h6v-2.5a6.2 6.2 0 1 0-6 0z";
export const TROPHY =
  "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.8 5.5M17 6h3.5q0 5-3.8 5.5M12 15v5M8 20h8";
export const CHART = "M5 20v-8M12 20V4M19 20V9";
export const BOOK = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14";
export const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
export const KEYS = "M2 6h20v12H2zM8 14.5h8M6 10h.01M10 10h.01M14 10h.01M18 10h.01";
export const SOUND = "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12";
export const SILENCE = "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6";
export const ROBOT = "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M2 12v3M22 12v3";
export const PEOPLE =
  "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c0-7.5 13-7.5 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18 15q3.5 1 3.5 5";
export const GEAR =
  "M12 9a3 3 0 1 0 .01 0M10 2.5h4l.6 2.8 1.9 1.1 2.7-.9 2 3.5-2.1 1.9v2.2l2.1 1.9-2 3.5-2.7-.9-1.9 1.1-.6 2.8h-4l-.6-2.8-1.9-1.1-2.7.9-2-3.5 2.1-1.9v-2.2L2.8 9l2-3.5 2.7.9 1.9-1.1z";
