package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Classes.Declared;
import io.github.propwise.internal.purity.Question.Fallback;
import io.github.propwise.internal.purity.Question.Use;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Decides what a call runs. */
final class Dispatch {
    /** With more implementations than this, a method that has a JDK contract is taken to keep it. */
    private static final int FEW = 8;

    private static final Set<String> ITERATING = Set.of(
            "iterator",
            "spliterator",
            "stream",
            "parallelStream",
            "forEach",
            "toArray",
            "keySet",
            "values",
            "entrySet");

    private final Classes classes;
    private final Targets targets;
    private final Models models;
    private final Map<Member, Target> direct = new HashMap<>();
    private final Map<Member, Virtual> virtual = new HashMap<>();

    Dispatch(Classes classes, Targets targets) {
        this.classes = classes;
        this.targets = targets;
        this.models = new Models(classes);
    }

    /** What runs when no subclass can take over. */
    Target direct(Member call) {
        Target target = direct.get(call);
        if (target == null) {
            target = implementation(call, !classes.isPlatform(call.owner()) || classes.isSkeleton(call.owner()));
            direct.put(call, target);
        }
        return target;
    }

    Virtual virtual(Member call) {
        Virtual known = virtual.get(call);
        if (known == null) {
            known = new Virtual(call);
            virtual.put(call, known);
        }
        return known;
    }

    /** {@code followed} tells that the receiver keeps its state in fields, so inherited JDK code can be read. */
    private Target implementation(Member call, boolean followed) {
        Declared declared = call.owner().startsWith("[") ? null : classes.resolve(call);
        Target assumed = assumed(call, declared);
        if (assumed != null) {
            return assumed;
        }
        if (declared == null) {
            return modelOrUnresolved(call.owner().startsWith("[") ? call.in("java/lang/reflect/Array") : call, null);
        }
        String owner = declared.member().owner();
        if (!classes.isPlatform(owner) && !classes.isDescribed(owner)) {
            return declared.isAbstract() ? modelOrUnresolved(call, declared) : targets.bytecode(declared.member());
        }
        boolean inherited = followed
                && classes.isPlatform(owner)
                && !declared.isAbstract()
                && !(Modifier.isStatic(declared.access()) && Modifier.isPublic(declared.access()))
                && (classes.isSkeleton(owner) || Modifier.isInterface(classes.access(owner)));
        if (inherited
                || (classes.isPlatform(owner)
                        && (declared.access() & Opcodes.ACC_SYNTHETIC) != 0
                        && !declared.isBridge())) {
            return targets.bytecode(declared.member());
        }
        return modelOrUnresolved(classes.isPlatform(call.owner()) ? call : declared.member(), declared);
    }

    private @Nullable Target assumed(Member call, @Nullable Declared declared) {
        Target assumed = targets.assumed(call);
        return assumed != null || declared == null ? assumed : targets.assumed(declared.member());
    }

    private Target modelOrUnresolved(Member call, @Nullable Declared declared) {
        Target model = model(call, declared, models.find(call));
        return model == null ? targets.unresolved(call) : model;
    }

    private @Nullable Target model(Member call, @Nullable Declared declared, @Nullable String script) {
        if (script == null || script.equals("callback")) {
            return null;
        }
        if (script.equals("follow")) {
            return declared == null || declared.isAbstract() ? null : targets.bytecode(declared.member());
        }
        return targets.model(call, declared != null && Modifier.isStatic(declared.access()), script);
    }

    /** One virtual call, for any receiver. */
    final class Virtual {
        private final Member call;
        private final @Nullable Declared declared;
        private final boolean fixed;
        private final boolean external;
        private final boolean iterates;
        private final @Nullable String script;
        private final Map<RuntimeType, Target> byClass = new HashMap<>(2);
        private @Nullable Target fallback;
        private @Nullable Use use;
        private @Nullable Boolean changesReceiver;
        private @Nullable Boolean function;
        private boolean generalPurpose;

        private Virtual(Member call) {
            String owner = call.owner();
            this.call = call;
            this.declared = owner.startsWith("[") ? null : classes.resolve(call);
            this.external = classes.isPlatform(owner) || classes.isDescribed(owner);
            this.iterates = external && ITERATING.contains(call.name()) && classes.isContainer(owner);
            this.script = external ? models.find(call) : null;
            this.fixed = owner.startsWith("[")
                    || ValueTypes.contains(owner)
                    || (Modifier.isFinal(classes.access(owner)) && !classes.isSkeleton(owner))
                    || (declared != null && (declared.access() & (Opcodes.ACC_FINAL | Opcodes.ACC_PRIVATE)) != 0)
                    || assumed(call, declared) != null;
        }

        Member member() {
            return call;
        }

        boolean isFixed() {
            return fixed;
        }

        /** Whether it shows the order of a collection's elements. */
        boolean iterates() {
            return iterates;
        }

        /** Whether a receiver that is not tracked may be an immutable value, and not just null. */
        boolean mayBeOnValue() {
            return script != null && !script.equals("callback");
        }

        boolean isCallbackAt(Node receiver) {
            if (external || declared == null) {
                return declared != null && declared.isAbstract() && "callback".equals(script);
            }
            if (function == null) {
                function = (declared.isAbstract() && models.isFunctional(call.owner())) || isUnmarkedFunction();
            }
            return function && (receiver.isDirect() || isGeneralPurpose());
        }

        /** Whether it is a function type so widely used that the module's own lambdas say nothing about this one. */
        private boolean isGeneralPurpose() {
            fallback();
            return generalPurpose;
        }

        /** A function type need not say so: it may extend one of the JDK's, or be one method with many versions. */
        private boolean isUnmarkedFunction() {
            if (classes.functionalMethod(call.owner()) == null) {
                return false;
            }
            return "callback".equals(models.find(call))
                    || (declared != null
                            && declared.isAbstract()
                            && !call.descriptor().startsWith("()")
                            && !call.descriptor().endsWith(")V")
                            && classes.subtypes(call.owner()).size() > 2 * FEW);
        }

        /** Whether its contract lets it change the receiver. */
        boolean changesReceiver() {
            if (changesReceiver == null) {
                String contract = external ? script : models.contract(call);
                changesReceiver = contract != null && ModelScript.changesReceiver(contract);
            }
            return changesReceiver;
        }

        /** How far to trust {@link #fallback}; null when knowing the receiver's class would not help. */
        @Nullable
        Use use() {
            fallback();
            return use;
        }

        /** What runs on a receiver of unknown class. */
        Target fallback() {
            if (fallback == null) {
                fallback = fixed ? direct(call) : external ? trusted() : joined();
            }
            return fallback;
        }

        private Target trusted() {
            Target model = model(call, declared, script);
            use = call.isValueMethod() ? null : new Use(model == null ? Fallback.JOIN : Fallback.CONTRACT, call);
            return model == null ? targets.unresolved(call) : model;
        }

        private Target joined() {
            use = new Use(Fallback.JOIN, call);
            String framework = declared == null || declared.isAbstract() ? models.framework(call, declared) : null;
            if (framework != null) {
                return targets.model(call, false, framework);
            }
            Set<Target> implementations = implementations();
            boolean complete = !implementations.isEmpty()
                    && (classes.isInModule(call.owner()) || (declared != null && !declared.isAbstract()));
            String contract = complete && implementations.size() <= FEW ? null : models.contract(call);
            if (contract != null) {
                use = call.isValueMethod() ? null : new Use(Fallback.CONTRACT, call);
                return targets.model(call, false, contract);
            }
            generalPurpose = implementations.size() > FEW && models.isFunctional(call.owner());
            if (generalPurpose) {
                return targets.unresolved(call);
            }
            if (!complete || awaitsOutsiders(implementations)) {
                implementations.add(targets.unresolved(call));
            }
            if (isHook()) {
                implementations.add(targets.part(call));
            }
            if (implementations.size() > 1) {
                return targets.join(call, implementations, implementations.size() <= FEW);
            }
            use = complete && classes.isInModule(call.owner()) ? null : use;
            return implementations.iterator().next();
        }

        /** Whether the module's versions of a method leave its work to others: they only forward, throw, or do nothing. */
        private boolean awaitsOutsiders(Set<Target> implementations) {
            int owner = classes.access(call.owner());
            return declared != null
                    && Modifier.isPublic(declared.access())
                    && Modifier.isPublic(owner)
                    && Modifier.isAbstract(owner)
                    && implementations.stream()
                            .allMatch(it -> it.code.steps.isEmpty()
                                    ? call.descriptor().endsWith(")V")
                                    : it.code.onlyForwards(call) || onlyThrows(it.code));
        }

        private boolean onlyThrows(Code code) {
            return code.steps.stream()
                    .allMatch(step -> step.action == Code.Action.NEW
                            || step.action == Code.Action.THROW
                            || (step.action == Code.Action.CALL_SPECIAL
                                    && classes.isSubtype(step.member().owner(), "java/lang/Throwable")));
        }

        /** A subclass elsewhere would return a part of itself from it, whatever the module's own ones return. */
        private boolean isHook() {
            return declared != null
                    && declared.isAbstract()
                    && Modifier.isProtected(declared.access())
                    && call.descriptor().startsWith("()L")
                    && classes.subtypes(call.owner()).stream()
                            .map(classes::access)
                            .noneMatch(access -> Modifier.isPublic(access) && !Modifier.isAbstract(access));
        }

        private Set<Target> implementations() {
            Set<Target> all = new LinkedHashSet<>();
            List<String> types = new ArrayList<>(List.of(call.owner()));
            types.addAll(classes.subtypes(call.owner()));
            for (String type : types) {
                Declared own = classes.resolve(call.in(type));
                if (own != null
                        && own.isBridge()
                        && Modifier.isAbstract(classes.access(type))
                        && !Modifier.isInterface(classes.access(type))) {
                    // Any subclass that can run it is in the list too.
                    continue;
                }
                if (own == null ? !Modifier.isAbstract(classes.access(type)) : !own.isAbstract()) {
                    all.add(implementation(own == null ? call.in(type) : own.member(), true));
                } else if (Modifier.isInterface(classes.access(type))) {
                    addLambdas(type, all);
                }
            }
            return all;
        }

        private void addLambdas(String type, Set<Target> all) {
            for (String creator : classes.mentions().creatorsOfLambdas(type)) {
                for (Member method : classes.methodsWithCode(creator)) {
                    for (Code.Step step : targets.bytecode(method).code.steps) {
                        if (step.subject instanceof RuntimeType made
                                && made.lambda() != null
                                && made.name().equals(type)) {
                            all.add(on(made));
                        }
                    }
                }
            }
        }

        /** What runs on a receiver of a known class. */
        Target on(RuntimeType type) {
            Target target = byClass.get(type);
            if (target == null) {
                target = select(type);
                byClass.put(type, target);
            }
            return target;
        }

        private Target select(RuntimeType type) {
            RuntimeType.Lambda lambda = type.lambda();
            boolean narrower = !type.name().startsWith("[") && classes.isSubtype(type.name(), call.owner());
            Member own = narrower ? call.in(type.name()) : call;
            if (lambda != null) {
                Declared inherited = classes.resolve(own);
                boolean itself = lambda.method().equals(call.name())
                        && Type.getArgumentCount(lambda.descriptor()) == Type.getArgumentCount(call.descriptor())
                        && (inherited == null || inherited.isAbstract());
                return itself ? targets.lambda(type, lambda) : implementation(own, true);
            }
            if (type.isExact() || classes.isPlatform(own.owner())) {
                return implementation(
                        type.isExact() && !type.name().startsWith("[") ? call.in(type.name()) : own,
                        classes.isFollowed(type));
            }
            String contract = classes.isDescribed(own.owner()) ? models.find(own) : models.looseContract(own);
            Target model = model(own, declared, contract);
            if (model == null && classes.isModuleContract(type)) {
                return targets.opaque(call, virtual(own).fallback());
            }
            return model == null ? targets.unresolved(call) : model;
        }
    }
}
