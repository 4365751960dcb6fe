// What Tauri gives a page before its own scripts run, as far as `invoke` and `listen` need it.

(() => {
  const BACKEND = 'http://ipc.localhost';
  const callbacks = [];
  const listeners = [];

  const events = new EventSource(BACKEND);
  const connected = new Promise((resolve) => events.addEventListener('open', resolve));
  events.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    for (const { event, handler } of listeners) {
      if (event === message.event) callbacks[handler](message);
    }
  });

  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    async invoke(name, args = {}) {
      await connected;
      if (name === 'plugin:event|listen') return listeners.push(args);
      const call = { method: 'POST', body: JSON.stringify(args) };
      const reply = await (await fetch(`${BACKEND}/${name}`, call)).json();
      if ('refusal' in reply) throw reply.refusal;
      return reply.answer;
    },
  };
})();
