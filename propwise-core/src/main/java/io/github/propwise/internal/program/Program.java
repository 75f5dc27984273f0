package io.github.propwise.internal.program;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.project.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** A module with all that it can see. Types go by binary name. Safe for use by several threads. */
public interface Program {

    Project project();

    ClassFiles classFiles();

    /** The types that the module's sources declare, nested, local and anonymous ones too, by file and line. */
    List<TypeInfo> types();

    /** A type of the module, a dependency or the JDK; null when it cannot be found or read. */
    @Nullable
    TypeInfo type(String name);

    /** Whether {@code name} is {@code supertype} or inherits from it. */
    boolean isSubtype(String name, String supertype);

    /** Whether a value of one type can be passed as the other, by erasure, boxing allowed but no widening. */
    boolean isAssignable(JavaType from, JavaType to);

    /** The view of a type as one of its supertypes, with arguments filled in; null when it is no subtype. */
    JavaType.@Nullable Declared asSupertype(JavaType.Declared type, String supertype);

    /** The module's types that inherit from {@code name}, directly or not. */
    List<TypeInfo> subtypes(String name);

    /** The constructors of a type, and the methods that it declares or inherits and does not override. */
    List<MethodInfo> members(TypeInfo type);

    /** The method that an invoke instruction names, looked up through supertypes; takes an internal name. */
    @Nullable
    MethodInfo resolve(String owner, String name, String descriptor);

    /** See {@link ClassFiles#code}. */
    @Nullable
    MethodNode code(MethodInfo method);

    /** Whether source in the given package can name the type. */
    boolean isAccessible(TypeInfo type, String fromPackage);

    /** Whether source in the given package, outside any subclass, can call the method on a type that it can name. */
    boolean isAccessible(MethodInfo method, String fromPackage);
}
