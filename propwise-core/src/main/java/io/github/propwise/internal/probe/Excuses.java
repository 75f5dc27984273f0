package io.github.propwise.internal.probe;

import io.github.propwise.internal.bytecode.ClassFiles;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.law.Docs;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which exceptions of a call are no accident. */
record Excuses(Program program) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(?:exception|error)\\b");

    /** The exceptions that the Javadoc names, in lower case, and those that a caller's wrong position brings. */
    Set<String> of(Plan.Ready plan) {
        Set<String> excused = new HashSet<>();
        for (MethodInfo method : plan.law().methods()) {
            EXCEPTION.matcher(Docs.inherited(program, method).text()).results().forEach(it -> excused.add(it.group()));
            excused.addAll(method.exceptions());
        }
        excused.removeAll(Set.of("java.lang.Exception", "java.lang.Throwable", "runtimeexception"));
        if (plan.draw().loosePositions()
                || overridesIndexed(plan.law().methods().get(0))
                || excused.stream().anyMatch(it -> it.toLowerCase(Locale.ROOT).endsWith("indexoutofboundsexception"))) {
            excused.addAll(
                    List.of(IndexOutOfBoundsException.class.getName(), NegativeArraySizeException.class.getName()));
        }
        if (Verdicts.isInternal(plan.law())
                && plan.check().inputs().stream()
                        .anyMatch(it -> it.uses().stream().anyMatch(use -> use.parameter() == Input.Use.RECEIVER))) {
            // Its own class calls it only once the object is set up.
            excused.add(NullPointerException.class.getName());
        }
        return excused;
    }

    /** The JDK documents that its methods refuse a wrong index, and that holds for what overrides them. */
    private boolean overridesIndexed(MethodInfo method) {
        return method.parameterTypes().contains(JavaType.Primitive.INT)
                && program.classFiles().lineage(method.owner().replace('.', '/')).stream()
                        .anyMatch(it -> it.startsWith("java/")
                                && ClassFiles.declared(
                                                program.classFiles().outline(it),
                                                method.name(),
                                                String.valueOf(method.descriptor()))
                                        != null);
    }
}
