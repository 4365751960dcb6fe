// Where Tauri puts the page and its backend on Windows. The content security policy names the second.

export const PAGE = 'http://tauri.localhost';
export const BACKEND = 'http://ipc.localhost';
