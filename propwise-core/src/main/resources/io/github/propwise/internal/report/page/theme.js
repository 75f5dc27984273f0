const THEME_KEY = 'propwise-theme';

/** A browser can forbid storage, and then the choice lasts as long as the page. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function startTheme() {
  const {style} = document.documentElement;
  style.colorScheme = withStorage(storage => storage.getItem(THEME_KEY)) ?? '';
  byId('theme').addEventListener('click', () => {
    const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = dark ? 'light' : 'dark';
    withStorage(storage => storage.setItem(THEME_KEY, style.colorScheme));
  });
}
