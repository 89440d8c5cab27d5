import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useRef } from "preact/hooks";
import { playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { asFailure } from "../../platform/net/failure";
import { navigate } from "../../platform/router";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { type CodeKind, readCode } from "./codes";
import "./forms.css";

/** Room for the 24 characters that the server keeps, even if they are emoji. */
const NAME_INPUT_LENGTH = 200;

interface Props {
  label: string;
  action: string;
  /** Whether the button sits beside the field, as the lesser of a screen's ways on. */
  inline?: boolean;
  initial?: string;
  input: Pick<
    InputHTMLAttributes<HTMLInputElement>,
    "autocapitalize" | "autocomplete" | "autofocus" | "maxLength" | "onChange" | "placeholder"
  >;
  /** Returns or throws what is wrong, if anything is. */
  onSubmit: (text: string) => Promise<string | undefined>;
  children?: ComponentChildren;
}

/** One line of text and a button. What was typed stays when it is refused. */
export function LineForm({
  label,
  action,
  inline,
  initial = "",
  input,
  onSubmit,
  children,
}: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const text = useSignal(initial);
  const problem = useSignal<string | undefined>(undefined);
  const busy = useSignal(false);
  async function submit(event: Event) {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    problem.value = await onSubmit(text.value.trim()).catch((error) => asFailure(error).message);
    busy.value = false;
    if (problem.value) field.current?.focus();
  }
  return (
    <form class={classes("line-form", inline && "inline")} onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        ref={field}
        id={id}
        class="input"
        dir="auto"
        // In lower case it would set the boolean property, to which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={!!problem.value}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          problem.value = undefined;
        }}
        {...input}
      />
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      {children}
      <Button type="submit" kind={inline ? undefined : "primary"} aria-disabled={busy.value}>
        {action}
      </Button>
    </form>
  );
}

/** Asks the person's name, remembers it, and goes on. */
export function NameForm(props: {
  action: string;
  inline?: boolean;
  autofocus?: boolean;
  /** Remembers it on leaving the field, where the screen has other ways on than this form. */
  eager?: boolean;
  onNamed: () => unknown;
  children?: ComponentChildren;
}) {
  async function name(typed: string) {
    if (!typed) return t("Type a name, so that the others know who you are.");
    playerName.value = typed;
    await props.onNamed();
  }
  return (
    <LineForm
      inline={props.inline}
      label={t("Your name")}
      action={props.action}
      initial={playerName.peek()}
      input={{
        autocomplete: "given-name",
        autocapitalize: "words",
        autofocus: props.autofocus,
        maxLength: NAME_INPUT_LENGTH,
        onChange({ currentTarget }) {
          if (props.eager) playerName.value = currentTarget.value.trim() || playerName.value;
        },
      }}
      onSubmit={name}
    >
      {props.children}
    </LineForm>
  );
}

/** Takes a code or a link, and goes where it leads. */
export function CodeForm(props: { kind: CodeKind; label: string; action: string }) {
  async function follow(typed: string) {
    const read = readCode(typed, props.kind);
    if ("problem" in read) return read.problem;
    navigate(read.path);
  }
  return (
    <LineForm
      inline
      label={props.label}
      action={props.action}
      input={{ autocomplete: "off", autocapitalize: "characters", placeholder: t("Code or link") }}
      onSubmit={follow}
    />
  );
}
