package dev.borough.harness;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What {@link ModRules} checks. */
final class Rules {
    static final ArchRule NO_MUTABLE_STATICS = fields().that()
            .areStatic()
            .and()
            .doNotHaveModifier(JavaModifier.SYNTHETIC)
            .should(new ArchCondition<>("be constant") {
                @Override
                public void check(JavaField field, ConditionEvents events) {
                    changes(field)
                            .forEach(how ->
                                    events.add(SimpleConditionEvent.violated(field, field.getFullName() + " " + how)));
                }
            })
            .as("statics should be constant")
            .because("no save keeps them: keep state in a singleton component")
            .allowEmptyShould(true);

    private Rules() {}

    static JavaClasses classesOf(Path mod, String ownPackage) {
        JavaClasses own = new ClassFileImporter().importPath(mod).that(resideInAPackage(ownPackage + ".."));
        if (own.isEmpty())
            throw new AssertionError("the mod has no class in the package " + ownPackage
                    + ": move the test there, or override modPackage()");
        return own;
    }

    static ArchRule onlyTheApiAnd(List<Path> mods, ClassLoader loader) {
        return classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage("java..", "dev.borough.api..")
                        .or(describe(
                                "are packed in a mod",
                                (JavaClass used) -> used.isAnnotation() || isInAMod(used, mods, loader))))
                .because("a mod can reach nothing else: unpack a library's classes into the mod");
    }

    private static boolean isInAMod(JavaClass used, List<Path> mods, ClassLoader loader) {
        return ClassPathMods.roots(loader, used.getBaseComponentType().getName().replace('.', '/') + ".class").stream()
                .anyMatch(mods::contains);
    }

    /** A table that is only read once it has been filled is not. */
    private static Stream<String> changes(JavaField field) {
        if (!field.getModifiers().contains(JavaModifier.FINAL)) return Stream.of("is not final");
        return field.getAccessesToSelf().stream()
                .map(JavaFieldAccess::getOrigin)
                .distinct()
                .filter(method -> !initialises(method)
                        && method.getOwner().getSource().stream()
                                .anyMatch(
                                        source -> Mutations.change(source.getUri(), method.getName(), field.getName())))
                .map(method -> "is changed by " + method.getFullName() + " " + method.getSourceCodeLocation());
    }

    private static boolean initialises(JavaCodeUnit method) {
        return method instanceof JavaStaticInitializer
                || (method.getModifiers().contains(JavaModifier.PRIVATE)
                        && method.getAccessesToSelf().stream()
                                .allMatch(call -> call.getOrigin() instanceof JavaStaticInitializer));
    }
}
