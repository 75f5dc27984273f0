const panel = byId('method');

function showPanel(method, target) {
  const close = element('button', {type: 'button', className: 'close'}, 'Close');
  close.addEventListener('click', () => panel.close());
  panel.replaceChildren(
    element('header', {}, element('h2', {id: 'method-name'}, method.title, faint(method.parameters)), close),
    element('div', {}, methodView(method, target)));
  if (!panel.open) {
    panel.showModal();
  }
  panel.scrollTop = 0;
  close.focus();
}

function startPanel() {
  // A selection that is dragged past the edge ends in a click too, so the press must also have been outside.
  const isOutside = event => event.target === panel && event.clientX < panel.getBoundingClientRect().left;
  let pressedOutside = false;
  panel.addEventListener('pointerdown', event => pressedOutside = isOutside(event));
  panel.addEventListener('click', event => {
    if (pressedOutside && isOutside(event)) {
      panel.close();
    }
  });
  panel.addEventListener('close', () => {
    const address = readAddress();
    if (!panel.open && findMethod(address.method, address.module)) {
      undo('panel', {...address, method: '', module: ''});
    }
  });
}
