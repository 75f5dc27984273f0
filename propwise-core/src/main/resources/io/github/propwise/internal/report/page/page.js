function deadEnd(address, target, method) {
  if (address.target && !target) {
    return address.target.startsWith('finding-')
      ? 'This link is to a finding that this report does not have. It may have been fixed or dismissed since.'
      : `This link is to “${address.target}”, which this report does not have.`;
  }
  return address.method && !method
    ? `This link is to the method ${address.method}, which this report does not have. It may have been renamed since.`
    : '';
}

/** Back and Forward do not move, since the browser restores where the reader was. */
function followAddress(move) {
  const address = readAddress();
  const target = address.target && byId(address.target);
  const method = findMethod(address.method, address.module);
  const notice = byId('notice');
  notice.textContent = deadEnd(address, target, method);
  notice.hidden = !notice.textContent;
  if (methods.length > 0) {
    showList(address);
    markChosen(address);
  }
  // The panel closes first, since the page behind it takes no focus.
  if (!method) {
    panel.close();
  }
  if (move && (target || !notice.hidden)) {
    reveal(notice.hidden ? target : notice);
  }
  if (method) {
    showPanel(method, address.target);
  }
}

/** An entry of the history that has no state yet was typed or pasted. */
function arrive() {
  const isNew = history.state === null;
  if (isNew) {
    history.replaceState({}, '');
  }
  return isNew;
}

startTheme();
enhanceCode();
document.body.classList.add('ready');
if (byId('specification')) {
  startSpecification();
}
document.querySelectorAll('[data-fold]').forEach(fold);
if (methods.length > 0) {
  startList();
  startPicture();
}
startPanel();
addEventListener('click', followLink);
addEventListener('popstate', () => followAddress(arrive()));
arrive();
followAddress(true);
