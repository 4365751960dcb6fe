import '@fontsource-variable/inter/wght.css';
import './style.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { blockBrowserHabits } from './input/browser-habits';
import { readLayout } from './input/key-labels';
import { onPad } from './input/pad';
import { backend, onFullScreen, relayPads } from './ipc';
import { followLanguage } from './language';
import { loadTheRest } from './screens/lazy.svelte';
import { app } from './state.svelte';

blockBrowserHabits();
// Or the menu would be laid out twice, and flash in the system's font first.
const font = document.fonts.load('1rem "Inter Variable"');
void Promise.all([app.refresh().then(followLanguage), app.connect(), font]).then(() => {
  addEventListener('pad', (event) => onPad(event.detail));
  void relayPads();
  void onFullScreen((full_screen) => app.change({ look: { full_screen } }));
  void readLayout();
  mount(App, { target: document.body });
  requestAnimationFrame(() => void backend.drawn().then(loadTheRest));
});
