// Which subject the user points at. The mouse and the keyboard's focus move it, until a click pins it.

import { byId } from "../dom.js";
import { Reading } from "./reading.js";

let current; // The pointer of the results on screen.

export class Pointer {
  #reading;
  #buttons = new Map(); // From a button to its subject.
  #pinned;

  constructor(text, firstList) {
    current = this;
    this.#reading = new Reading(text, firstList, (subject) => this.#toggle(subject, false));
    this.unpin();
  }

  // Makes a button point at a subject.
  attach(button, subject) {
    this.#buttons.set(button, subject);
    button.ariaPressed = false;
    // Not "pointerenter", which also fires when the page scrolls under a resting mouse.
    for (const type of ["pointermove", "focus"]) {
      button.addEventListener(type, () => this.#pinned || button.matches(".active") || this.#point(subject, true));
    }
    button.addEventListener("click", () => this.#toggle(subject, true));
    return button;
  }

  unpin() {
    this.#pin(undefined);
  }

  #toggle(subject, scrolls) {
    this.#pin(subject === this.#pinned ? undefined : subject);
    this.#point(subject, scrolls);
  }

  #pin(subject) {
    this.#pinned = subject;
    byId("unpin").hidden = !subject;
    for (const [button, its] of this.#buttons) button.ariaPressed = its === subject;
  }

  #point(subject, scrolls) {
    this.#reading.show(subject, scrolls);
    for (const [button, its] of this.#buttons) {
      button.classList.toggle("active", its === subject);
      button.classList.toggle("twin", its !== subject && its.key !== undefined && its.key === subject.key);
    }
  }
}

byId("unpin").addEventListener("click", () => current.unpin());
document.addEventListener("keydown", ({ key }) => key === "Escape" && current?.unpin());
