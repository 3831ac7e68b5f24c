// Elements are built from nodes and strings, never from markup, so a user's text stays text.

export const byId = (id) => document.getElementById(id);

export function html(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Pointing means the mouse, a tap or the keyboard's focus.
export function onPoint(element, action) {
  for (const event of ["pointerenter", "focus", "click"]) element.addEventListener(event, action);
}
