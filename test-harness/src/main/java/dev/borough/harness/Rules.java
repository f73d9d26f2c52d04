package dev.borough.harness;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.nio.file.Path;
import java.util.List;

/** What {@link ModRules} checks. */
final class Rules {
    static final ArchRule NO_MUTABLE_STATICS = noFields()
            .that()
            .areStatic()
            .and()
            .doNotHaveModifier(JavaModifier.SYNTHETIC)
            .should(ArchConditions.<JavaField>be(describe("mutable", Rules::isMutable)))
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
    private static boolean isMutable(JavaField field) {
        return !field.getModifiers().contains(JavaModifier.FINAL)
                || field.getAccessesToSelf().stream()
                        .flatMap(access -> access.getOriginOwner().getSource().stream())
                        .distinct()
                        .anyMatch(source -> Mutations.change(source.getUri(), field.getName()));
    }
}
