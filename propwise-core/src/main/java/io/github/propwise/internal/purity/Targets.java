package io.github.propwise.internal.purity;

import io.github.propwise.internal.project.Globs;
import io.github.propwise.internal.purity.Code.Action;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes each target once, from bytecode, a model or an assumption. */
final class Targets {
    private final Classes classes;
    private final LibraryKnowledge knowledge;
    private final Globs assumePure;
    private final Globs assumeImpure;
    private final Map<Member, Target> bytecode = new HashMap<>();
    private final Map<Member, Member> members = new HashMap<>();
    private final Set<String> translated = new HashSet<>();
    private final Map<Member, Target> modelled = new HashMap<>();
    private final Map<RuntimeType, Target> lambdas = new HashMap<>();

    Targets(Classes classes, LibraryKnowledge knowledge, Globs assumePure, Globs assumeImpure) {
        this.classes = classes;
        this.knowledge = knowledge;
        this.assumePure = assumePure;
        this.assumeImpure = assumeImpure;
    }

    /** Null when no glob of the user's matches. */
    @Nullable
    Target assumed(Member method) {
        if (assumePure.isEmpty() && assumeImpure.isEmpty()) {
            return null;
        }
        boolean impure = assumeImpure.matches(method.id());
        if (!impure && !assumePure.matches(method.id())) {
            return null;
        }
        Code.Builder code = new Code.Builder(1);
        code.add(Action.FACT, Fact.of(impure ? Trait.ASSUMED : Trait.ASSUMED_PURE));
        int[] unknown = code.add(Action.UNKNOWN, "");
        if (method.isConstructor()) {
            code.add(Action.CACHE, Field.ANY, code.parameters()[0], unknown);
        }
        code.returns(unknown);
        return new Target(Target.Kind.MODEL, method, code.build());
    }

    Target unresolved(Member call) {
        Code.Builder code = new Code.Builder(0);
        code.add(Action.FACT, Fact.unresolved(call));
        Classes.Declared declared = classes.isPlatform(call.owner()) ? null : classes.resolve(call);
        if (declared != null
                && Modifier.isNative(declared.access())
                && !classes.isPlatform(declared.member().owner())) {
            code.add(Action.FACT, new Fact(Trait.NATIVE, declared.member().id(), null));
        }
        code.returns(code.add(Action.UNKNOWN, ""));
        return new Target(Target.Kind.GLUE, call, code.build());
    }

    /** Takes a method as its class declares it. */
    Target bytecode(Member method) {
        Target target = bytecode.get(method);
        if (target == null) {
            // Most of a module's class is needed sooner or later, and decoding it once is cheaper.
            if (classes.isInModule(method.owner()) && translated.add(method.owner())) {
                classes.methodsWithCode(method.owner()).forEach(this::bytecode);
                return bytecode(method);
            }
            Code code = knowledge.code(classes.files, method, members);
            Classes.Declared declared = classes.resolve(method);
            target = code == null || declared == null
                    ? unresolved(method)
                    : new Target(Target.Kind.BYTECODE, method, code, declared.access());
            bytecode.put(method, target);
        }
        return target;
    }

    /** Null for a class that has none, or whose code is not followed. */
    @Nullable
    Target initializer(String owner) {
        Member member = new Member(owner, "<clinit>", "()V");
        boolean followed = !classes.methodsNamed(owner, member.name()).isEmpty()
                && (!classes.isPlatform(owner) || classes.isSkeleton(owner))
                && !classes.isDescribed(owner);
        return followed ? bytecode(member) : null;
    }

    Target model(Member method, boolean isStatic, String script) {
        Target target = modelled.get(method);
        if (target == null) {
            target = new Target(Target.Kind.MODEL, method, new ModelScript(classes, method, isStatic).compile(script));
            modelled.put(method, target);
        }
        return target;
    }

    /** A lambda as a method of an object whose fields are its captures. */
    Target lambda(RuntimeType type, RuntimeType.Lambda lambda) {
        Target target = lambdas.get(type);
        if (target == null) {
            Member member = lambda.bodyMember();
            target = new Target(Target.Kind.GLUE, member, lambdaCode(lambda, member));
            lambdas.put(type, target);
        }
        return target;
    }

    private static Code lambdaCode(RuntimeType.Lambda lambda, Member body) {
        Code.Builder code = new Code.Builder(Type.getArgumentCount(lambda.descriptor()) + 1);
        int[][] parameters = code.parameters();
        List<int[]> arguments = new ArrayList<>();
        if (body.isConstructor()) {
            arguments.add(code.add(Action.NEW, RuntimeType.exact(body.owner())));
            code.returns(arguments.get(0));
        }
        for (int i = 0; i < Type.getArgumentCount(lambda.site()); i++) {
            arguments.add(code.add(Action.LOAD, lambda.capture(i), parameters[0]));
        }
        arguments.addAll(Arrays.asList(parameters).subList(1, parameters.length));
        Action action = switch (lambda.body().getTag()) {
            case Opcodes.H_INVOKESTATIC -> Action.CALL_STATIC;
            case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Action.CALL_VIRTUAL;
            default -> Action.CALL_SPECIAL;
        };
        code.returns(code.add(action, body, arguments.toArray(new int[0][])));
        return code.build();
    }

    /** Runs any of several implementations. */
    Target join(Member call, Collection<Target> implementations, boolean specialises) {
        Code.Builder code = new Code.Builder(Type.getArgumentCount(call.descriptor()) + 1);
        for (Target implementation : implementations) {
            code.returns(code.add(Action.CALL_TARGET, implementation, code.parameters()));
        }
        return new Target(specialises ? Target.Kind.GLUE : Target.Kind.WIDE_JOIN, call, code.build());
    }

    /** Returns something that the receiver holds. */
    Target part(Member call) {
        Code.Builder code = new Code.Builder(1);
        code.returns(code.add(Action.LOAD, Field.SOURCE, code.parameters()[0]));
        return new Target(Target.Kind.GLUE, call, code.build());
    }

    /** Runs a target on a receiver whose fields are not known. */
    Target opaque(Member call, Target target) {
        Code.Builder code = new Code.Builder(Type.getArgumentCount(call.descriptor()) + 1);
        int[][] arguments = code.parameters();
        arguments[0] = code.add(Action.UNKNOWN, "");
        code.returns(code.add(Action.CALL_TARGET, target, arguments));
        return new Target(Target.Kind.GLUE, call, code.build());
    }

    /** Runs a constructor on a new object, and keeps the positions of its parameters. */
    Target creation(Member constructor) {
        Code.Builder code = new Code.Builder(Type.getArgumentCount(constructor.descriptor()) + 1);
        int[][] arguments = code.parameters();
        boolean isAbstract = Modifier.isAbstract(classes.access(constructor.owner()));
        arguments[0] = code.add(Action.NEW, isAbstract ? RuntimeType.OPEN : RuntimeType.exact(constructor.owner()));
        code.add(Action.CALL_SPECIAL, constructor, arguments);
        return new Target(Target.Kind.GLUE, constructor, code.build());
    }
}
