export const CROWN = "M5 19L3 7l5.5 4L12 4l3.5 7L21 7l-2 12z";
