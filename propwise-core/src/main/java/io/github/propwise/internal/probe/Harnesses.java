package io.github.propwise.internal.probe;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.jvm.Javac;
import io.github.propwise.internal.jvm.Jdk;
import io.github.propwise.internal.jvm.Scratch;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Compiles laws into harness classes, a few for each package. */
final class Harnesses {
    private static final int LAWS_PER_CLASS = 100;
    private static final int CLASSES_PER_COMPILER = 40;

    private final Map<Integer, String> errors = new ConcurrentHashMap<>();
    private final Map<String, HarnessClass> open = new HashMap<>();
    private final List<HarnessClass> all = new ArrayList<>();

    /** The class to add the next law of a package to. */
    HarnessClass in(String home) {
        HarnessClass harness = open.get(home);
        if (harness == null || harness.size() >= LAWS_PER_CLASS) {
            harness = new HarnessClass((home.isEmpty() ? "" : home + ".") + "PropWiseHarness" + all.size(), errors);
            open.put(home, harness);
            all.add(harness);
        }
        return harness;
    }

    /** Compiles into {@code folder}, and returns the compiler's message for each law that it had to leave out. */
    Map<Integer, String> compile(Jdk jdk, List<Path> classpath, Path folder) {
        for (int from = 0; from < all.size(); from += CLASSES_PER_COMPILER) {
            List<HarnessClass> group = all.subList(from, Math.min(all.size(), from + CLASSES_PER_COMPILER));
            List<Javac.Problem> problems;
            do {
                Map<Path, HarnessClass> files = new LinkedHashMap<>();
                group.forEach(it -> files.put(
                        Scratch.write(
                                folder.resolve("src")
                                        .resolve(it.name.substring(it.name.lastIndexOf('.') + 1) + ".java"),
                                it.source(),
                                StandardCharsets.UTF_8),
                        it));
                problems = jdk.compile(files.keySet(), classpath, folder, List.of());
                for (Javac.Problem problem : problems) {
                    HarnessClass harness = files.get(problem.file());
                    if (harness == null || !harness.remove(problem.line(), problem.message())) {
                        throw new PropWiseException(
                                "The code that runs the laws does not compile: " + problem.message());
                    }
                }
            } while (!problems.isEmpty());
        }
        return errors;
    }
}
