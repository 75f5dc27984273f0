package io.github.propwise.internal.purity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.project.Globs;
import io.github.propwise.internal.project.Table;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class ModelsTest {
    private static final List<String> TABLES = List.of("jdk-models.tsv", "collection-models.tsv");

    /** A slip in a row would otherwise show only when somebody's code makes that call. */
    @Test
    void everyClassInTheTablesExistsAndEveryMethodOfItCompiles() {
        try (ClassFiles files = new ClassFiles(List.of(), List.of(), Path.of(System.getProperty("java.home")))) {
            Classes classes = new Classes(files);
            Globs none = new Globs(List.of());
            Solver solver = new Solver(classes, new Targets(classes, new LibraryKnowledge(), none, none));
            List<String> missing = new ArrayList<>();
            for (String type : namedClasses()) {
                ClassNode node = files.outline(type);
                if (node == null) {
                    missing.add(type);
                    continue;
                }
                for (MethodNode method : node.methods) {
                    if (Modifier.isPublic(method.access)) {
                        solver.solve(solver.dispatch.direct(new Member(type, method.name, method.desc)), Map.of());
                    }
                }
            }
            assertThat(missing)
                    .as("only what later releases added")
                    .allMatch(type -> type.startsWith("java/util/Sequenced") || type.endsWith("SecurityManager"));
        }
    }

    private static Set<String> namedClasses() {
        Set<String> names = new TreeSet<>();
        for (String table : TABLES) {
            for (List<String> row : Table.read(Models.class, table)) {
                names.addAll(Models.classNames(row.get(0)));
            }
        }
        names.removeIf(name -> name.isEmpty() || name.endsWith("*"));
        return names;
    }
}
