package io.github.propwise.internal.goal.probe;

import io.github.propwise.internal.base.project.Project;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.read.cache.CacheKey;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.run.fork.ProbeSettings;
import io.github.propwise.internal.run.guard.ReadableFiles;
import io.github.propwise.internal.run.jvm.Jdk;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.probe.LawSearch;
import io.github.propwise.internal.worker.probe.Result;
import io.github.propwise.internal.worker.protocol.Reply;
import io.github.propwise.internal.worker.protocol.Stop;
import io.github.propwise.internal.worker.search.GenKeys;
import io.github.propwise.internal.worker.search.Hashes;
import io.github.propwise.internal.worker.search.StoredRecipe;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * The last search of each law. It stands while the law, the settings, the dependencies and the classes that it ran are the
 * same. Otherwise its inputs start the next one.
 */
final class SearchCache {
    private static final ObjectInputFilter OWN_RECORDS =
            ObjectInputFilter.Config.createFilter("io.github.propwise.**;java.lang.*;java.time.*;java.util.*;!*");

    /** {@code bytecode} is a hash of the classes that the search used. */
    private record Entry(long task, long bytecode, Reply<Result> reply) implements Serializable {}

    private record Content(long tool, Map<String, Entry> entries) implements Serializable {}

    private final Program program;
    private final Path file;
    private final long tool = CacheKey.ofTool().value();
    private final long surroundings;
    private final Map<String, Entry> entries;
    private final Map<String, Long> classHashes = new HashMap<>();
    private final Map<Integer, Long> taskHashes = new HashMap<>();
    private final GenKeys shapeKeys = new GenKeys();

    SearchCache(Program program, ProbeSettings settings) {
        Project project = program.project();
        this.program = program;
        this.file = project.reportDirectory().resolve("cache").resolve("searches.bin");
        CacheKey key = new CacheKey()
                .add(settings.heap())
                .addLibrary(Jdk.of(project).home().resolve("release"));
        project.classpath().forEach(key::addLibrary);
        project.testClasses().forEach(key::addClasses);
        Stream.of(project.classes(), project.classpath()).flatMap(List::stream).forEach(key::addResources);
        key.add(ReadableFiles.hiddenResources(project));
        this.surroundings = key.value();
        this.entries = read();
    }

    /** What the task would reply; null unless that is known. {@code check} is the law's code in its harness. */
    @Nullable
    Reply<Result> reply(Law law, LawSearch task, String check) {
        long hash = new CacheKey()
                .add(surroundings)
                .add(check)
                .add(shapeKeys.of(task.law().inputs()))
                .add(task.settings())
                .value();
        taskHashes.put(task.id(), hash);
        Entry entry = entries.get(name(law));
        return entry != null && entry.task == hash && entry.bytecode == bytecode(entry.reply)
                ? new Reply<>(task.id(), entry.reply.result(), entry.reply.stop())
                : null;
    }

    /** The counterexamples of the law's last search, and the inputs that reached its branches. */
    List<StoredRecipe> inputs(Law law) {
        Entry entry = entries.get(name(law));
        Result result = entry == null ? null : entry.reply.result();
        return result == null
                ? List.of()
                : Stream.concat(result.failures().stream().map(Failure::inputs), result.pioneers().stream())
                        .toList();
    }

    /** Takes the reply to a task that was asked about.  A stop that the machine or its load may have caused is not kept. */
    void put(Law law, Reply<Result> reply) {
        Stop stop = reply.stop();
        Long task = taskHashes.get(reply.id());
        if (task != null && (stop == null || stop.certain())) {
            entries.put(name(law), new Entry(task, bytecode(reply), reply));
        }
    }

    private static String name(Law law) {
        return law.key() + " " + law.name();
    }

    /** A search that was stopped does not tell what it used, so it depends on everything. */
    private long bytecode(Reply<Result> reply) {
        Result result = reply.result();
        Collection<String> used = result == null ? program.classFiles().moduleClasses() : withSupertypes(result);
        long hash = 0;
        for (String name : used) {
            hash = Hashes.mix(hash, classHashes.computeIfAbsent(name, this::hash));
        }
        return hash;
    }

    /** A supertype that gains a method changes what a call runs. */
    private Set<String> withSupertypes(Result result) {
        Set<String> all = new TreeSet<>();
        result.usedClasses().forEach(name -> all.addAll(program.classFiles().lineage(name.replace('.', '/'))));
        all.removeIf(name -> name.startsWith("java/"));
        return all;
    }

    @SuppressWarnings("deprecation") // The array is the whole class file, as the reader was given nothing else.
    private long hash(String name) {
        ClassReader reader = program.classFiles().reader(name);
        return reader == null ? 0 : new CacheKey().add(reader.b).value();
    }

    private Map<String, Entry> read() {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            in.setObjectInputFilter(OWN_RECORDS);
            Content content = (Content) in.readObject();
            return content.tool == tool ? content.entries : new HashMap<>();
        } catch (IOException | ClassNotFoundException | RuntimeException missingOrDamaged) {
            return new HashMap<>();
        }
    }

    /** Whether all is written. The cache is only a shortcut, so a full disk is no error. */
    boolean write() {
        try {
            Files.createDirectories(file.getParent());
            try (ObjectOutputStream out =
                    new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                out.writeObject(new Content(tool, entries));
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
