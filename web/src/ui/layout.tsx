import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { addressOf, closeSheet, go, goBack, route } from "./route";
import { toast } from "./toast";

interface Parent {
  children?: ComponentChildren;
}

/** A screen's heading. It takes the focus, so that a screen reader announces the new screen. */
export function Title({ text, back, unseen, children }: Parent & { text: string; back?: string; unseen?: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${text} · Shardwise`;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <div class={unseen ? "unseen" : "row"}>
      {back !== undefined && <IconButton icon="back" label="Back" filled onClick={() => goBack(back)} />}
      <h1 class="grow" ref={heading} tabIndex={-1}>
        {text}
      </h1>
      {children}
    </div>
  );
}

export function Section({ title, children }: Parent & { title: string }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  filled?: boolean;
  disabled?: boolean;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      class={props.filled ? "icon-button filled" : "icon-button"}
      aria-label={props.label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

export function Link({
  to,
  class: kind,
  current,
  children,
}: Parent & { to: string; class?: string; current?: boolean }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={addressOf(to)} class={kind} aria-current={current ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}

export function Labelled({ title, detail }: { title: ComponentChildren; detail?: ComponentChildren }) {
  return (
    <span class="grow">
      <strong>{title}</strong> {detail && <span class="soft">{detail}</span>}
    </span>
  );
}

/** A row of a list that leads to a screen or does something. */
export function MenuItem({
  icon,
  title,
  detail,
  action,
}: {
  icon: IconName;
  title: string;
  detail?: string;
  action: string | (() => void);
}) {
  const content = (
    <>
      <Icon name={icon} class="badge-icon" />
      <Labelled title={title} detail={detail} />
      <Icon name="forward" size={18} />
    </>
  );
  return (
    <li>
      {typeof action === "string" ? (
        <Link to={action} class="item">
          {content}
        </Link>
      ) : (
        <button class="item" onClick={action}>
          {content}
        </button>
      )}
    </li>
  );
}

/** Evidence that folds away. Stands in a `.list`. */
export function Fold({
  title,
  detail,
  open,
  children,
}: Parent & { title: ComponentChildren; detail?: ComponentChildren; open?: boolean }) {
  return (
    <details open={open}>
      <summary class="item">
        <Labelled title={title} detail={detail} />
        <Icon name="down" size={18} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Note({ kind, children }: Parent & { kind?: "warn" | "bad" }) {
  return (
    <div class={`note ${kind ?? ""}`} role={kind === "bad" ? "alert" : undefined}>
      <Icon name={kind ? "warning" : "info"} size={20} />
      <div class="stack grow">{children}</div>
    </div>
  );
}

export function Bullets({ lines }: { lines: string[] }) {
  return lines.length === 0 ? null : (
    <ul class="bullets">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Table({ label, head, rows }: { label: string; head: string[]; rows: ComponentChildren[][] }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Nothing outside an open sheet can be seen or reached, so a sheet shows the toast itself. */
export function Toasts({ inSheet = false }) {
  const message = inSheet === (route.value.sheet !== null) ? toast.value : null;
  const dismiss = () => (toast.value = null);
  return (
    <div class="floating" role="status">
      {message && (
        <div class="toast row">
          <span class="grow">{message.text}</span>
          {message.action && (
            <button
              onClick={() => {
                dismiss();
                message.action?.run();
              }}
            >
              {message.action.label}
            </button>
          )}
          {message.stays && <button onClick={dismiss}>OK</button>}
        </div>
      )}
    </div>
  );
}

export function DoneButton({ label = "Done" }) {
  return (
    <button class="button primary" onClick={closeSheet}>
      {label}
    </button>
  );
}

/** A panel over the screen, shown while the address names it. */
export function Sheet({ title, children }: Parent & { title: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={(event) => {
        if (event.target !== dialog.current) return; // a file picker inside was dismissed
        event.preventDefault();
        closeSheet();
      }}
      onClick={(event) => {
        if (event.target === dialog.current) closeSheet();
      }}
    >
      <header class="row">
        <h2 class="grow" id={heading}>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={closeSheet} />
      </header>
      <div class="stack">{children}</div>
      <Toasts inSheet />
    </dialog>
  );
}
