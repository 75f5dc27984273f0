package io.github.propwise.internal.coverage;

import java.net.URL;
import java.net.URLClassLoader;

/** The user's dependencies. Of the worker's own class path they see only PropWise, so the user's ASM stays theirs. */
final class DependencyLoader extends URLClassLoader {
    private static final String OWN = "io.github.propwise.";

    static {
        registerAsParallelCapable();
    }

    DependencyLoader(URL[] urls) {
        super(urls, getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith(OWN) ? Class.forName(name) : super.loadClass(name, resolve);
    }
}
