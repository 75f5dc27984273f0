package io.github.propwise.internal.purity;

import io.github.propwise.internal.program.MethodInfo;
import java.util.Set;
import org.objectweb.asm.Type;

/** A method or field as an instruction names it. */
record Member(String owner, String name, String descriptor) {
    private static final Set<String> VALUE_METHODS = Set.of("equals", "hashCode", "toString", "compareTo", "getClass");

    String id() {
        return MethodInfo.id(owner, name, descriptor);
    }

    Member in(String otherOwner) {
        return new Member(otherOwner, name, descriptor);
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    boolean isInitializer() {
        return name.equals("<clinit>");
    }

    /** Whether Java's contracts forbid it to have effects, whatever the class. */
    boolean isValueMethod() {
        return VALUE_METHODS.contains(name)
                && Type.getArgumentCount(descriptor) == (name.equals("equals") || name.equals("compareTo") ? 1 : 0);
    }

    /** Whether Object's version of it gives a different result for each instance. */
    boolean showsIdentity() {
        return isValueMethod() && (name.equals("hashCode") || name.equals("toString"));
    }

    // The implicit methods of a record are linked at run time, and are slow until they are compiled.
    @Override
    public boolean equals(Object other) {
        return other instanceof Member it
                && name.equals(it.name)
                && owner.equals(it.owner)
                && descriptor.equals(it.descriptor);
    }

    @Override
    public int hashCode() {
        return (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
    }
}
