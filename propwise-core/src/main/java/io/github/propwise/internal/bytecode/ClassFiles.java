package io.github.propwise.internal.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds class files by internal name, such as {@code java/lang/String}. Safe for use by several threads. */
public interface ClassFiles {

    /** Where a class comes from. */
    enum Origin {
        MODULE,
        DEPENDENCY,
        JDK
    }

    /** The names of all of the module's own classes, generated and anonymous ones too, sorted. */
    List<String> moduleClasses();

    /** Null when the class is missing or unreadable. */
    @Nullable
    Origin origin(String name);

    /** The class with its fields and methods but without code, or null when it is missing or unreadable. */
    @Nullable
    ClassNode outline(String name);

    /**
     * The method that {@code owner} itself declares, with its instructions and line numbers, or null when it has no
     * code. Each call decodes it anew, so the caller owns the node, and memory holds only what callers keep.
     */
    @Nullable
    MethodNode code(String owner, String name, String descriptor);
}
