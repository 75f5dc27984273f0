package io.github.propwise.internal.goal.diff.edit;

import io.github.propwise.internal.base.member.MemberKey;
import io.github.propwise.internal.base.member.MethodId;
import io.github.propwise.internal.read.bytecode.ClassFiles;
import io.github.propwise.model.EditReport.Kind;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The edits to the code that one of today's classes runs, its own or inherited.
 *
 * @param was null for a new class
 */
record CodeEdits(
        ClassFiles before,
        ClassFiles after,
        MethodPairs pairs,
        @Nullable ClassNode was,
        ClassNode is) {

    List<Edit> all() {
        List<Edit> edits = new ArrayList<>();
        ClassNode oldCode = was == null ? null : before.withCode(was.name);
        ClassNode code = after.withCode(is.name);
        Map<MemberKey, List<Instruction>> old = Bodies.of(oldCode);
        Map<MemberKey, List<Instruction>> now = Bodies.of(code);
        Rethrows oldRethrows = new Rethrows(oldCode);
        Rethrows rethrows = new Rethrows(code);
        boolean fewerMonitors = was != null && monitors(is, now) < monitors(was, old);
        boolean fewerTests = tests(now) < tests(old);
        now.forEach((member, body) -> {
            List<Instruction> oldBody =
                    pairs.withTodaysNames(old.containsKey(member) ? old.get(member) : pairs.oldBody(member));
            MethodPair pair = old.containsKey(member) ? null : pairs.ofNew(member);
            HunkConditions conditions = new HunkConditions(
                    pair == null ? oldCode : before.withCode(pair.was().owner()), fewerTests);
            edits.addAll(of(member, oldBody, body, rethrows.idleLines(body, oldBody, oldRethrows), conditions));
            // No comparison has a second thread, so none would show it.
            if (fewerMonitors && member.isMethod() && monitors(oldBody) > 0 && monitors(body) == 0) {
                edits.add(Edit.withoutCode(
                        member, Kind.MODIFIER, "it no longer has a synchronized block", true, Set.of()));
            }
        });
        for (MemberKey gone : old.keySet()) {
            if (gone.isInitializer() && !now.containsKey(gone) && setsWhatIsIn(is, gone)) {
                edits.add(new Edit(gone, Kind.CODE, List.of(), ""));
            }
        }
        if (was != null) {
            rerouted(old.keySet()).forEach(edits::add);
        }
        return edits;
    }

    private static long tests(Map<MemberKey, List<Instruction>> bodies) {
        return bodies.values().stream()
                .flatMap(List::stream)
                .filter(Instruction::isTest)
                .count();
    }

    private static long monitors(ClassNode type, Map<MemberKey, List<Instruction>> bodies) {
        return type.methods.stream()
                        .filter(it -> Modifier.isSynchronized(it.access))
                        .count()
                + bodies.values().stream().mapToLong(CodeEdits::monitors).sum();
    }

    private static long monitors(List<Instruction> body) {
        return body.stream()
                .filter(it -> it.node().getOpcode() == Opcodes.MONITORENTER)
                .count();
    }

    private List<Edit> of(
            MemberKey member,
            List<Instruction> old,
            List<Instruction> body,
            Set<Integer> idle,
            HunkConditions conditions) {
        MethodPair pair = pairs.ofNew(member);
        String detail = pair == null || pair.was().equals(member) ? "" : pair.detail();
        if (ChangedLines.areSame(old, body)) {
            return detail.isEmpty() ? List.of() : List.of(new Edit(member, Kind.RENAMED, List.of(), detail));
        }
        List<Hunk> hunks = ChangedLines.of(old, body);
        if (old.isEmpty()
                || hunks.stream().anyMatch(it -> it.numbers(body, idle).isEmpty())) {
            Kind kind = old.isEmpty() && !replacesCode(member) ? Kind.ADDED : Kind.CODE;
            return List.of(new Edit(
                    member,
                    kind,
                    hunks.stream()
                            .flatMap(it -> it.numbers(body, idle).stream())
                            .sorted()
                            .toList(),
                    detail));
        }
        List<Edit> edits = new ArrayList<>();
        for (Hunk hunk : hunks) {
            int part = hunks.size() == 1 ? 0 : edits.size() + 1;
            edits.add(new Edit(
                    member,
                    Kind.CODE,
                    hunk.numbers(body, idle),
                    detail,
                    part,
                    false,
                    hunk.hasOtherLiterals(old, body),
                    Set.of(),
                    conditions.of(member, hunk)));
        }
        return edits;
    }

    /** Whether new code runs for old callers: an override that came, or a first initializer for what was there. */
    private boolean replacesCode(MemberKey member) {
        if (was == null) {
            return false;
        }
        return member.isInitializer()
                ? setsWhatIsIn(was, member)
                : !member.isConstructor() && code(before, member).isPresent();
    }

    private static boolean setsWhatIsIn(ClassNode type, MemberKey part) {
        return part.descriptor().isEmpty() || type.fields.stream().anyMatch(it -> it.name.equals(part.descriptor()));
    }

    /** The methods for which the class now inherits other code, as an override went or a supertype is another. */
    private Stream<Edit> rerouted(Set<MemberKey> oldBodies) {
        Stream<MemberKey> calls = before.lineage(is.name).equals(after.lineage(is.name))
                ? oldBodies.stream().filter(MemberKey::isMethod)
                : before.lineage(is.name).stream()
                        .flatMap(type -> before.methods(type).stream())
                        .map(method -> MemberKey.of(is.name, method))
                        .distinct();
        return calls.filter(
                        call -> !call.name().startsWith("<") && after.index().declared(call) == null)
                .flatMap(call -> code(after, call)
                        .filter(now -> code(before, call)
                                .filter(old -> !old.equals(now))
                                .isPresent())
                        .map(now -> new Edit(
                                call,
                                Kind.INHERITED,
                                List.of(),
                                "it is now inherited from " + MethodId.simpleName(now.className())))
                        .stream());
    }

    /** The method that a call from outside the class runs. */
    private static Optional<MemberKey> code(ClassFiles classes, MemberKey call) {
        return classes.index().declaration(call).filter(found -> {
            MethodNode method = classes.index().declared(found);
            return method != null && !Modifier.isAbstract(method.access) && !Modifier.isPrivate(method.access);
        });
    }
}
