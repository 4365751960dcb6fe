import '@fontsource-variable/inter/wght.css';
import './style.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { blockBrowserHabits } from './input/browser-habits';
import { backend } from './ipc';
import { app } from './state.svelte';

blockBrowserHabits();
void app.connect().then(() => {
  mount(App, { target: document.body });
  requestAnimationFrame(() => void backend.drawn());
});
