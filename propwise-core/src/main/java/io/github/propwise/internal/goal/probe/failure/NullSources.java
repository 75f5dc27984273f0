package io.github.propwise.internal.goal.probe.failure;

import io.github.propwise.internal.base.member.MemberKey;
import io.github.propwise.internal.goal.probe.verdict.Facts.NullSource;
import io.github.propwise.internal.read.bytecode.CodeIndex;
import io.github.propwise.internal.read.bytecode.Reference;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.worker.coverage.NullOrigin;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells a null that a caller has yet to fill from one that no caller can fill. */
record NullSources(Program program) {
    /** Takes the classes that went into the input. */
    NullSource of(Failure failure, Set<String> inputTypes) {
        NullOrigin origin = failure.explanation().nullOrigin();
        String owner = origin.owner().replace('.', '/');
        boolean ofInput = inputTypes.stream().anyMatch(it -> program.isSubtype(it, origin.owner()));
        return switch (origin.kind()) {
            case UNKNOWN -> failure.accident() == Accident.NULL_DEREFERENCE ? NullSource.GIVEN : NullSource.NONE;
            case ARRAY_ELEMENT -> NullSource.STORED;
            case LOOKUP -> NullSource.LOOKED_UP;
            case LITERAL, CALL -> NullSource.NONE;
            case FIELD ->
                program.classFiles().fields(owner).stream()
                        .filter(it -> it.name.equals(origin.name()))
                        .map(it -> of(owner, it, ofInput))
                        .findFirst()
                        .orElse(NullSource.UNSET);
        };
    }

    /** Start-up code sets a static field, and a framework may fill an annotated one. */
    private NullSource of(String owner, FieldNode field, boolean ofInput) {
        if (Modifier.isStatic(field.access) || field.visibleAnnotations != null) {
            return NullSource.UNSET;
        } else if (Modifier.isPrivate(field.access) && isForgotten(MemberKey.of(owner, field))) {
            return NullSource.FORGOTTEN_FIELD;
        }
        return Modifier.isFinal(field.access) ? NullSource.FINAL_FIELD : ofInput ? NullSource.UNSET : NullSource.STORED;
    }

    /** Whether only constructors and copying methods set the field, and a public constructor sets only other fields. */
    private boolean isForgotten(MemberKey field) {
        CodeIndex index = program.classFiles().index();
        boolean set = false;
        boolean omitted = false;
        for (MethodNode method : program.classFiles().methods(field.owner())) {
            MemberKey key = MemberKey.of(field.owner(), method);
            List<Reference> references = index.references(key);
            boolean sets = references.contains(new Reference(field, Opcodes.PUTFIELD));
            boolean copies = references.stream()
                    .map(Reference::member)
                    .anyMatch(
                            it -> it.owner().equals(field.owner()) && it.name().matches("<init>|clone"));
            if (sets && !key.isConstructor() && !copies) {
                return false;
            }
            // A constructor without parameters may exist only for a framework.
            boolean offered = key.isConstructor() && Modifier.isPublic(method.access) && !method.desc.equals("()V");
            set |= sets;
            omitted |= offered && !sets && references.stream().anyMatch(Reference::isWrite);
        }
        return set && omitted;
    }
}
