/** Elements are built from text nodes alone, so nothing that a user pastes can become markup. */

type Attributes = Record<string, string | number>;

function fill<Kind extends Element>(
  element: Kind,
  attributes: Attributes,
  children: (Node | string)[],
): Kind {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(
  tag: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: string,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.onclick = onClick;
  return element;
}

export function row(...children: Node[]): HTMLElement {
  return html("div", { class: "row" }, ...children);
}

export function labelled(label: string, control: Node): HTMLElement {
  return html("label", {}, html("span", {}, label), control);
}

export function select(labels: readonly string[], chosen: number): HTMLSelectElement {
  const element = html("select", {}, ...labels.map((label) => html("option", {}, label)));
  element.selectedIndex = chosen;
  return element;
}

/** Buttons of which one is pressed. */
export function switcher<Key extends string>(
  labels: Record<Key, string>,
  chosen: Key,
  onChoose: (key: Key) => void,
): HTMLElement {
  const buttons = (Object.keys(labels) as Key[]).map((key) => {
    const element = button(
      labels[key],
      () => {
        for (const other of buttons) other.ariaPressed = String(other === element);
        onChoose(key);
      },
      { "aria-pressed": String(key === chosen) },
    );
    return element;
  });
  return html("div", { class: "switcher", role: "group" }, ...buttons);
}
