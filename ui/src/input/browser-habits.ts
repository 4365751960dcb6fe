// Stops the web view from acting like a browser: no reload, find, print, zoom, history or menu.

type Shortcut = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Quit, close, hide, minimise and full screen on macOS. */
const WINDOW_KEYS = /^[qwhm`]$/i;
/** Besides these, any letter outside ASCII: on a Cyrillic layout, Ctrl+C reports "с". */
const EDITING_KEYS = /^([acvxyz]|[^ -~]|Arrow.*|Backspace|Delete|Home|End|Insert)$/i;

export function isBrowserShortcut(event: Shortcut, typing: boolean): boolean {
  if (/^(F[13567]|F12|Browser.*)$/.test(event.key)) return true;
  if (event.metaKey && (event.ctrlKey || WINDOW_KEYS.test(event.key))) return false;
  // Windows reports AltGr as Ctrl and Alt.
  if (typing && (EDITING_KEYS.test(event.key) || (event.ctrlKey && event.altKey))) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^(Arrow.*|Home)$/.test(event.key));
}

export function isTyping(): boolean {
  return document.activeElement?.matches('input[type="text"]') ?? false;
}

/** All but the keys, which the one key listener checks with `isBrowserShortcut`. */
export function blockBrowserHabits(): void {
  const block = <Name extends keyof WindowEventMap>(
    name: Name,
    when: (event: WindowEventMap[Name]) => boolean = () => true,
  ): void => {
    const listener = (event: WindowEventMap[Name]): void => {
      if (when(event)) event.preventDefault();
    };
    addEventListener(name, listener, { capture: true, passive: false });
  };
  block('wheel', (event) => event.ctrlKey);
  block('contextmenu');
  // A click on nothing would take the focus away, and Enter would then do nothing.
  block('mousedown', (event) => !(event.target as Element).closest('button, input, label'));
  // On macOS it takes the focus away even on a button, and the menus go by the focus.
  block('mousedown', (event) => {
    const button = (event.target as Element).closest<HTMLElement>(
      'button:not([data-pointer-only])',
    );
    button?.focus({ preventScroll: true });
    return button !== null;
  });
}
