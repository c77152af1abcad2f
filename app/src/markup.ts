// The only way by which markup gets into the page.

/** Markup from the engine, in which whatever a person wrote has been escaped. */
export type Html = string & { readonly isEscaped: true };

export function nodesOf(html: Html): Node[] {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.childNodes];
}

export function put(parent: Element, html: Html | null): void {
  parent.replaceChildren(...(html === null ? [] : nodesOf(html)));
}

export function element<K extends keyof HTMLElementTagNameMap>(tag: K, html: Html): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  put(made, html);
  return made;
}
