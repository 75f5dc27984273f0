package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Code.Action;
import io.github.propwise.internal.purity.ImplicitCall.Kind;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Compiles the script of a model for one method. The language is described in {@code jdk-models.tsv}. */
final class ModelScript {
    private static final Set<String> FUNCTIONS = Set.of(
            "java/lang/Runnable",
            "java/util/Comparator",
            "java/util/concurrent/Callable",
            "java/time/temporal/TemporalAdjuster",
            "java/time/temporal/TemporalQuery");

    private static final List<String> SORTED = List.of(
            "java/util/SortedSet",
            "java/util/SortedMap",
            "java/util/PriorityQueue",
            "java/util/concurrent/PriorityBlockingQueue");

    private final Classes classes;
    private final Member method;
    private final Type[] types;
    private final int first;
    private final Code.Builder code;
    private final Map<String, int[]> names = new HashMap<>();
    private String text = "";
    private int at;
    private boolean returned;
    private boolean calledFunctions;
    private boolean external;
    private RuntimeType.Precision precision = RuntimeType.Precision.MODELLED;

    ModelScript(Classes classes, Member method, boolean isStatic) {
        this.classes = classes;
        this.method = method;
        this.types = Type.getArgumentTypes(method.descriptor());
        this.first = isStatic ? 0 : 1;
        this.code = new Code.Builder(types.length + first);
    }

    static boolean changesReceiver(String script) {
        return script.contains("touch 0") || script.contains("0.b.");
    }

    Code compile(String script) {
        for (String statement : script.split(";", -1)) {
            statement(statement.strip());
        }
        if (!calledFunctions) {
            functions(Code.union(load(parameter(0), Field.ELEMENT), load(parameter(0), Field.KEY)));
        }
        if (!method.isValueMethod()) {
            callOverridesOfArguments();
        }
        Type result = Type.getReturnType(method.descriptor());
        if (!returned && ValueTypes.isTracked(result)) {
            boolean anything = result.getInternalName().equals("java/lang/Object") || !isDescribed(result);
            code.returns(anything && !names.containsKey("new") ? parse("?") : parse("new"));
            if (external) {
                code.add(Action.STORE, Field.ELEMENT, parse("new"), parse("?"));
            }
        }
        return code.build();
    }

    private boolean isDescribed(Type type) {
        return classes.isPlatform(type.getInternalName()) || classes.isDescribed(type.getInternalName());
    }

    private void statement(String statement) {
        int equals = statement.indexOf(" = ");
        if (statement.startsWith("return ")) {
            returned = true;
            code.returns(parse(statement.substring("return ".length())));
        } else if (statement.startsWith("touch ")) {
            code.add(
                    Action.STORE,
                    Field.ELEMENT,
                    load(parse(statement.substring("touch ".length())), Field.BACKING),
                    Code.NOTHING);
        } else if (equals >= 0) {
            assign(statement.substring(0, equals), parse(statement.substring(equals + " = ".length())));
        } else if (statement.chars().allMatch(Character::isLetter)) {
            trait(statement);
        } else {
            parse(statement);
        }
    }

    private void trait(String word) {
        if (word.equals("unknown")) {
            code.add(Action.FACT, Fact.unresolved(method));
            external = true;
        } else if (word.equals("harmless")) {
            code.add(Action.FACT, Fact.harmlessIo(Trait.IO.text()));
            external = true;
        } else if (word.equals("unordered")) {
            precision = RuntimeType.Precision.UNORDERED;
            if (Type.getReturnType(method.descriptor()).getSort() == Type.ARRAY) {
                code.add(Action.FACT, Fact.of(Trait.UNSTABLE_ORDER));
            }
        } else if (word.equals("identity")) {
            code.add(Action.FACT, Fact.of(Trait.IDENTITY_HASH));
        } else if (!word.equals("pure")) {
            Trait trait = word.equals("static") ? Trait.STATIC_STATE : Trait.valueOf(word.toUpperCase(Locale.ROOT));
            code.add(Action.FACT, Fact.of(trait));
            external |= trait.isEffect();
            Trait direct = trait.direct();
            if (direct != null && isDirectCall()) {
                code.add(Action.FACT, new Fact(direct, method.id(), null));
            }
        }
    }

    /** A stub can answer for an abstract type, and a library's client does nothing until one of its methods runs. */
    private boolean isDirectCall() {
        return method.isConstructor()
                ? classes.isPlatform(method.owner())
                : first == 0 || !Modifier.isAbstract(classes.access(method.owner()));
    }

    private void assign(String place, int[] value) {
        int dot = place.lastIndexOf('.');
        if (dot < 0) {
            names.put(place, value);
        } else {
            code.add(Action.STORE, Field.modelled(place.substring(dot + 1)), parse(place.substring(0, dot)), value);
        }
    }

    private int[] parse(String expression) {
        text = expression;
        at = 0;
        int[] value = sum();
        if (at < text.length()) {
            throw new IllegalArgumentException("Cannot read the model " + expression);
        }
        return value;
    }

    private int[] sum() {
        int[] value = term();
        while (accept('+')) {
            value = Code.union(value, term());
        }
        return value;
    }

    private int[] term() {
        String word = word();
        int[] value = accept('(') ? function(word) : atom(word);
        while (true) {
            if (accept('.')) {
                value = load(value, Field.modelled(word()));
            } else if (accept(':') || accept('~')) {
                Action action = text.charAt(at - 1) == ':' ? Action.CALL_VIRTUAL : Action.OFFER;
                String owner = word();
                accept('#');
                String name = word();
                List<int[]> arguments = new ArrayList<>();
                accept('(');
                while (!accept(')')) {
                    arguments.add(sum());
                    accept(',');
                }
                calledFunctions |= owner.startsWith("util/function/");
                value = call(action, value, "java/" + owner, name, arguments);
            } else {
                return value;
            }
        }
    }

    private int[] atom(String word) {
        if (Character.isDigit(word.charAt(0))) {
            return parameter(Integer.parseInt(word));
        }
        int[] value = names.get(word);
        if (value == null) {
            value = switch (word) {
                case "-" -> Code.NOTHING;
                case "?" -> code.add(Action.UNKNOWN, "");
                case "args" -> overArguments(this::parameter);
                case "items" -> overArguments(this::items);
                case "keys" ->
                    overArguments(index -> is(index, "java/util/Map") ? entryPart(index, "getKey") : Code.NOTHING);
                case "new" -> create(Type.getReturnType(method.descriptor()).getInternalName());
                case "entry" -> create("java/util/Map$Entry");
                case "copy" -> code.add(Action.NEW, RuntimeType.OPEN);
                default -> throw new IllegalArgumentException("No model knows " + word);
            };
            names.put(word, value);
        }
        return value;
    }

    private int[] function(String name) {
        int[] argument = sum();
        accept(')');
        return switch (name) {
            case "apply" -> functions(argument);
            case "each" -> each(argument);
            case "text" -> implicit(Kind.TEXT, argument);
            case "hash" -> implicit(Kind.HASH, argument);
            case "equal" -> implicit(Kind.EQUALITY, argument);
            case "order" -> implicit(Kind.ORDER, argument);
            case "lookup" -> implicit(Kind.LOOKUP, argument);
            case "find" -> implicit(keyUse().orElse(Kind.EQUALITY), argument);
            case "index" -> keyUse().map(kind -> implicit(kind, argument)).orElse(Code.NOTHING);
            default -> throw new IllegalArgumentException("No model knows " + name);
        };
    }

    private int[] implicit(Kind kind, int[] receivers) {
        if (receivers.length > 0) {
            code.add(Action.CALL_IMPLICIT, ImplicitCall.of(kind), receivers);
        }
        return Code.NOTHING;
    }

    /** What the method's class calls on a key or element to place it; empty for a list or a plain queue. */
    private Optional<Kind> keyUse() {
        if (SORTED.stream().anyMatch(type -> classes.isSubtype(method.owner(), type))) {
            return Optional.of(Kind.ORDER);
        }
        boolean hashed = classes.isSubtype(method.owner(), "java/util/Set")
                || (classes.isSubtype(method.owner(), "java/util/Map")
                        && !method.owner().equals("java/util/IdentityHashMap"));
        return hashed ? Optional.of(Kind.LOOKUP) : Optional.empty();
    }

    /** A method may call whatever the declared type of an argument offers, now or through an object that keeps it. */
    private void callOverridesOfArguments() {
        for (int number = 1; number <= types.length; number++) {
            String type = types[number - 1].getInternalName();
            if (types[number - 1].getSort() == Type.OBJECT
                    && parameter(number).length > 0
                    && !isFunction(number)
                    && classes.isPlatform(type)
                    && !type.equals("java/lang/Object")
                    && !Modifier.isFinal(classes.access(type))) {
                code.add(Action.CALL_IMPLICIT, new ImplicitCall(Kind.OVERRIDES, type), parameter(number));
            }
        }
    }

    private int[] create(String type) {
        String name = type.equals("java/lang/Object")
                        && method.name().equals("clone")
                        && !method.owner().startsWith("java/lang/")
                ? method.owner()
                : type;
        return code.add(Action.NEW, new RuntimeType(precision, name, null));
    }

    /** The receiver is 0 and the first argument 1, in a static method too. */
    private int[] parameter(int number) {
        boolean tracked = number == 0 ? first == 1 : number <= types.length && ValueTypes.isTracked(types[number - 1]);
        return tracked ? new int[] {number - 1 + first} : Code.NOTHING;
    }

    private int[] overArguments(IntFunction<int[]> part) {
        int[] all = Code.NOTHING;
        for (int number = 1; number <= types.length; number++) {
            if (ValueTypes.isTracked(types[number - 1]) && !isFunction(number)) {
                all = Code.union(all, part.apply(number));
            }
        }
        return all;
    }

    /** What a container holds, by its declared type; any other argument stands for itself. */
    private int[] items(int number) {
        int[] argument = parameter(number);
        if (types[number - 1].getSort() == Type.ARRAY || is(number, "java/util/stream/BaseStream")) {
            return load(argument, Field.ELEMENT);
        }
        if (is(number, "java/util/Map")) {
            return entryPart(number, "getValue");
        }
        return is(number, "java/lang/Iterable") ? each(argument) : argument;
    }

    private int[] entryPart(int number, String getter) {
        int[] entries = each(call(Action.CALL_VIRTUAL, parameter(number), "java/util/Map", "entrySet", List.of()));
        return call(Action.CALL_VIRTUAL, entries, "java/util/Map$Entry", getter, List.of());
    }

    private int[] each(int[] iterable) {
        int[] iterator = call(Action.CALL_VIRTUAL, iterable, "java/lang/Iterable", "iterator", List.of());
        call(Action.CALL_VIRTUAL, iterator, "java/util/Iterator", "hasNext", List.of());
        return call(Action.CALL_VIRTUAL, iterator, "java/util/Iterator", "next", List.of());
    }

    private boolean is(int number, String type) {
        return classes.isSubtype(types[number - 1].getInternalName(), type);
    }

    private boolean isFunction(int number) {
        String type = types[number - 1].getInternalName();
        return type.startsWith("java/util/function/") || FUNCTIONS.contains(type);
    }

    /** Calls every function among the arguments, and gives what any of them returns. */
    private int[] functions(int[] input) {
        calledFunctions = true;
        int[] results = Code.NOTHING;
        for (int number = 1; number <= types.length; number++) {
            if (isFunction(number)) {
                Member function = abstractMethod(types[number - 1].getInternalName());
                int[][] operands = new int[Type.getArgumentCount(function.descriptor()) + 1][];
                Arrays.fill(operands, input);
                operands[0] = parameter(number);
                results = Code.union(results, invoke(Action.CALL_VIRTUAL, function, operands));
            }
        }
        return results;
    }

    private Member abstractMethod(String type) {
        for (String ancestor : classes.files.lineage(type)) {
            for (MethodNode candidate : Objects.requireNonNull(classes.files.outline(ancestor), ancestor).methods) {
                if (Modifier.isAbstract(candidate.access) && !candidate.name.equals("equals")) {
                    return new Member(type, candidate.name, candidate.desc);
                }
            }
        }
        throw new IllegalArgumentException(type + " is no functional interface");
    }

    private int[] call(Action action, int[] receiver, String owner, String name, List<int[]> arguments) {
        for (MethodNode candidate : classes.methodsNamed(owner, name)) {
            if (Type.getArgumentCount(candidate.desc) == arguments.size()) {
                List<int[]> operands = new ArrayList<>(arguments);
                operands.add(0, receiver);
                return receiver.length == 0
                        ? Code.NOTHING
                        : invoke(action, new Member(owner, name, candidate.desc), operands.toArray(new int[0][]));
            }
        }
        throw new IllegalArgumentException(owner + " has no method " + name);
    }

    private int[] invoke(Action action, Member callee, int[][] operands) {
        int[] result = code.add(action, callee, operands);
        return ValueTypes.isTracked(Type.getReturnType(callee.descriptor())) ? result : Code.NOTHING;
    }

    private int[] load(int[] holder, Field field) {
        return holder.length == 0 ? holder : code.add(Action.LOAD, field, holder);
    }

    private boolean accept(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private String word() {
        int start = at;
        while (at < text.length() && "+.:~#(),".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }
}
