import { useEffect } from "preact/hooks";
import { rich } from "../../platform/language/words";
import { askSite, site } from "../../platform/site";

/** Where to reach the operator, if they have said. */
export function Contact() {
  useEffect(() => void askSite(), []);
  const contact = site.value?.contact;
  if (!contact) return null;
  const link = (
    <a dir="ltr" href={/^https?:/.test(contact) ? contact : `mailto:${contact}`}>
      {contact}
    </a>
  );
  return <p>{rich("To reach whoever runs this site: {link}", { link })}</p>;
}
