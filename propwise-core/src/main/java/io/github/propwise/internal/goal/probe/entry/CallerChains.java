package io.github.propwise.internal.goal.probe.entry;

import io.github.propwise.internal.base.member.MemberKey;
import io.github.propwise.internal.read.bytecode.ClassFiles;
import io.github.propwise.internal.read.bytecode.CodeIndex;
import io.github.propwise.internal.read.bytecode.Reference;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Where the chains of calls to a method begin.
 *
 * @param entries the entry points among those beginnings, the nearest first
 * @param complete whether there is no other beginning, such as a method that a framework calls in some other way
 * @param called whether any method of the module calls it
 */
record CallerChains(List<MethodInfo> entries, boolean complete, boolean called) {
    private static final int MAX_METHODS = 500;

    static CallerChains of(Program program, EntryPoints entryPoints, MethodInfo method) {
        List<MethodInfo> entries = new ArrayList<>();
        Set<MemberKey> seen = new HashSet<>(Set.of(method.key()));
        Deque<MemberKey> pending = new ArrayDeque<>(seen);
        boolean complete = true;
        while (!pending.isEmpty() && seen.size() < MAX_METHODS) {
            MemberKey next = pending.remove();
            MethodInfo known = program.resolve(next);
            if (known != null && entryPoints.includes(known)) {
                entries.add(known);
            } else {
                List<MemberKey> callers = callers(program.classFiles(), next);
                complete &= !callers.isEmpty();
                callers.stream().filter(seen::add).forEach(pending::add);
            }
        }
        return new CallerChains(entries, complete && pending.isEmpty(), seen.size() > 1);
    }

    static List<MemberKey> callers(ClassFiles files, MemberKey callee) {
        CodeIndex index = files.index();
        return index.constantPools().of(callee).stream()
                .flatMap(owner -> files.methods(owner).stream().map(it -> MemberKey.of(owner, it)))
                .filter(caller -> !caller.equals(callee)
                        && index.references(caller).stream().anyMatch(it -> leadsTo(index, it, callee)))
                .toList();
    }

    static boolean leadsTo(CodeIndex index, Reference call, MemberKey callee) {
        return call.member().name().equals(callee.name()) && index.targets(call).contains(callee);
    }
}
