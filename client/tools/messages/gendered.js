// Wordings that take a player for a man. Nobody's gender is known, so none may be used.

const words = (list) => `(?<![\\p{L}\\p{M}])(?:${list.replaceAll(" ", "|")})(?![\\p{L}\\p{M}])`;
const PERSON = String.raw`\{(?:name|names|by)\}`;

const GENDERED = {
  ar: [
    words("(?:ال|لل)?مضيف جاهز غائب مدعو متصل"),
    // Commands, which have a form for each gender. A verbal noun has none.
    words("ف?العب ف?اسحب ف?اختر اكتب افتح ابدأ أعد أضف احذف اطلب حاول المس"),
    // A verb agrees with the person whom it names.
    `${words("لعب سحب فاز عاد انضم غادر نسي ترك أخذ أوقف")} ${PERSON}`,
    `${PERSON} ${words("هو يشاهد يلعب")}`,
  ],
  de: [words("Gastgebers?")],
  es: [
    words("anfitrión bienvenido"),
    words(String.raw`(?:estás?|eres)\s(?:listo|invitado|solo)`),
    words(String.raw`[ae]l\ssiguiente\s(?:roba|pierde|debe|le)`),
  ],
  fr: [words("prêt absent nouveau\\svenu")],
  nl: [words("gastheer")],
  "pt-BR": [
    words("anfitrião bem-vindo convidado"),
    words(String.raw`está\s(?:pronto|sozinho)`),
    words(String.raw`o\spróximo\s(?:compra|perde|deve|parece)`),
  ],
  ru: [words("хозяин\\p{L}*"), `${PERSON} \\p{L}+(?:[аеиыя]л|лся)(?!\\p{L})`],
};

/** The first such wording in a translation, if there is one. */
export function genderedWording(translation, language) {
  const patterns = GENDERED[language];
  return patterns && translation.match(new RegExp(patterns.join("|"), "iu"))?.[0];
}
