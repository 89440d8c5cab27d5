type Press = Pick<KeyboardEvent, "key" | "code">;

/** The key, in lower case. One that types no Latin letter goes by its place on the keyboard. */
export function shortcutOf({ key, code }: Press): string {
  if (key === "؟") return "?";
  const place = /^Key(.)$/.exec(code)?.[1];
  // Dvorak has punctuation where QWERTY has letters.
  return (place && /[^ -~]/.test(key) ? place : key).toLowerCase();
}
