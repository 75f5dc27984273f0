package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Code.Action;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Tells the static fields that stay as their class's initializer left them from those that change. */
final class StaticState {
    private final Solver solver;
    private final Classes classes;
    private final Map<Field, Boolean> changing = new HashMap<>();
    private final Map<String, Set<Member>> initializing = new HashMap<>();

    StaticState(Solver solver) {
        this.solver = solver;
        this.classes = solver.classes;
    }

    boolean changes(Field field) {
        Boolean known = changing.get(field);
        if (known == null) {
            known = decide(field);
            changing.put(field, known);
        }
        return known;
    }

    private boolean decide(Field field) {
        String owner = field.member.owner();
        boolean isFinal = Modifier.isFinal(field.access);
        if (classes.isPlatform(owner) || classes.isDescribed(owner) || classes.files.outline(owner) == null) {
            return false;
        }
        if (!isFinal && (field.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0) {
            return true;
        }
        if (isFinal && !ValueTypes.isTracked(Type.getType(field.member.descriptor()))) {
            return false;
        }
        // Whoever gets the object from a method can change it too.
        List<Member> ways = new ArrayList<>(List.of(field.member));
        Set<Member> seen = new HashSet<>(initializing(owner));
        for (int next = 0; next < ways.size(); next++) {
            for (Target user : users(ways.get(next))) {
                if (seen.add(user.member)) {
                    Summary summary = solver.solve(user, Map.of());
                    if (writes(summary, field)) {
                        return true;
                    }
                    if (returns(summary, field)) {
                        if (!user.isInternal() && hasSetter(field, summary)) {
                            return true;
                        }
                        ways.add(user.member);
                    }
                }
            }
        }
        return false;
    }

    /** A singleton that anyone can get and configure changes, even if the module itself never does that. */
    private boolean hasSetter(Field field, Summary accessor) {
        String type = Type.getReturnType(accessor.target.member.descriptor()).getInternalName();
        boolean singleton =
                type.equals(field.member.owner()) && field.member.descriptor().equals("L" + type + ";");
        for (Member method : singleton ? classes.methodsWithCode(type) : List.<Member>of()) {
            Classes.Declared declared = classes.resolve(method);
            if (declared != null
                    && Modifier.isPublic(declared.access())
                    && !Modifier.isStatic(declared.access())
                    && !method.isConstructor()
                    && method.descriptor().endsWith(")V")
                    && solver.solve(solver.targets.bytecode(method), Map.of()).footprint.writes.keySet().stream()
                            .anyMatch(node -> node.parameter == 0)) {
                return true;
            }
        }
        return false;
    }

    private List<Target> users(Member member) {
        List<Target> users = new ArrayList<>();
        for (String type : classes.users(member)) {
            for (Member method : classes.methodsWithCode(type)) {
                Target target = solver.targets.bytecode(method);
                if (names(target.code, member)) {
                    users.add(target);
                }
            }
        }
        return users;
    }

    private boolean names(Code code, Member member) {
        for (Code.Step step : code.steps) {
            if (step.subject instanceof Member named
                    && named.name().equals(member.name())
                    && named.descriptor().equals(member.descriptor())
                    && (classes.isSubtype(named.owner(), member.owner())
                            || classes.isSubtype(member.owner(), named.owner()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean writes(Summary summary, Field field) {
        for (Fact fact : summary.facts) {
            if (fact.written() == field) {
                return true;
            }
        }
        return false;
    }

    /** Only an accessor counts, which keeps the search short: it is static and takes no object that can change. */
    private static boolean returns(Summary summary, Field field) {
        Target target = summary.target;
        boolean accessor = !target.hasReceiver()
                && Arrays.stream(Type.getArgumentTypes(target.member.descriptor()))
                        .noneMatch(ValueTypes::isTracked);
        Nodes results = summary.footprint.returns;
        for (int i = 0; accessor && i < results.size(); i++) {
            if (results.get(i).kind == Node.Kind.STATIC && results.get(i).prefix(0).field == field) {
                return true;
            }
        }
        return false;
    }

    /** The static initializer, and the private methods that nothing else leads to. */
    private Set<Member> initializing(String owner) {
        Set<Member> known = initializing.get(owner);
        if (known == null) {
            Member initializer = new Member(owner, "<clinit>", "()V");
            List<Member> entries = new ArrayList<>();
            for (Member method : classes.methodsWithCode(owner)) {
                if (!method.isInitializer() && !isConfined(method)) {
                    entries.add(method);
                }
            }
            known = reached(owner, List.of(initializer));
            known.removeAll(reached(owner, entries));
            initializing.put(owner, known);
        }
        return known;
    }

    private boolean isConfined(Member method) {
        if (!solver.targets.bytecode(method).isInternal()) {
            return false;
        }
        // The classes of a nest can call each other's private methods.
        ClassNode owner = classes.files.outline(method.owner());
        for (InnerClassNode nested : owner == null ? List.<InnerClassNode>of() : owner.innerClasses) {
            String other = nested.name.equals(method.owner()) ? nested.outerName : nested.name;
            if (other != null && classes.mentions().has(method, other)) {
                return false;
            }
        }
        return true;
    }

    private Set<Member> reached(String owner, List<Member> entries) {
        Set<Member> reached = new HashSet<>(entries);
        Deque<Member> pending = new ArrayDeque<>(entries);
        while (!pending.isEmpty()) {
            for (Code.Step step : solver.targets.bytecode(pending.pop()).code.steps) {
                Member callee = callee(step);
                if (callee != null && callee.owner().equals(owner) && reached.add(callee)) {
                    pending.push(callee);
                }
            }
        }
        return reached;
    }

    private static @Nullable Member callee(Code.Step step) {
        if (step.subject instanceof RuntimeType type && type.lambda() != null) {
            Handle body = type.lambda().body();
            return new Member(body.getOwner(), body.getName(), body.getDesc());
        }
        boolean call = step.action == Action.CALL_STATIC
                || step.action == Action.CALL_SPECIAL
                || step.action == Action.CALL_VIRTUAL;
        return call ? step.member() : null;
    }
}
