package io.github.propwise.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.IRuntime;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;

/** A static method or a constructor of a library that takes one string. */
record Parser(Library library, String owner, String name) {
    String id() {
        return owner + "#" + name + "(java.lang.String)";
    }

    String call(String argument) {
        return (name.equals("<init>") ? "new " + owner : owner + "." + name) + "(" + argument + ")";
    }

    /** The branches of the library that JaCoCo sees the inputs take, in a fresh copy of its classes. */
    int branchesTaken(List<String> inputs) throws Exception {
        IRuntime runtime = new LoggerRuntime();
        RuntimeData data = new RuntimeData();
        runtime.startup(data);
        try (Measured loader = new Measured(library, new Instrumenter(runtime))) {
            Class<?> type = Class.forName(owner, true, loader);
            for (String input : inputs) {
                accepts(type, input);
            }
            ExecutionDataStore store = new ExecutionDataStore();
            data.collect(store, new SessionInfoStore(), false);
            CoverageBuilder coverage = new CoverageBuilder();
            Analyzer analyzer = new Analyzer(store, coverage);
            for (Map.Entry<String, byte[]> loaded : loader.originals.entrySet()) {
                analyzer.analyzeClass(loaded.getValue(), loaded.getKey());
            }
            return coverage.getBundle(owner).getBranchCounter().getCoveredCount();
        } finally {
            runtime.shutdown();
        }
    }

    private boolean accepts(Class<?> type, String input) throws ReflectiveOperationException {
        try {
            if (name.equals("<init>")) {
                type.getConstructor(String.class).newInstance(input);
            } else {
                type.getMethod(name, String.class).invoke(null, input);
            }
            return true;
        } catch (InvocationTargetException refused) {
            return false;
        }
    }

    private static final class Measured extends URLClassLoader {
        final Map<String, byte[]> originals = new LinkedHashMap<>();
        private final String jar;
        private final Instrumenter instrumenter;

        Measured(Library library, Instrumenter instrumenter) throws IOException {
            super(urls(library.jars()), getPlatformClassLoader());
            this.jar = library.jar().getFileName().toString();
            this.instrumenter = instrumenter;
        }

        private static URL[] urls(List<Path> jars) throws IOException {
            List<URL> urls = new ArrayList<>();
            for (Path jar : jars) {
                urls.add(jar.toUri().toURL());
            }
            return urls.toArray(URL[]::new);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            URL url = findResource(name.replace('.', '/') + ".class");
            if (url == null || !url.getPath().contains(jar)) {
                return super.findClass(name);
            }
            try (InputStream in = url.openStream()) {
                byte[] original = in.readAllBytes();
                originals.put(name, original);
                byte[] bytes = instrumenter.instrument(original, name);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
