package orchard

import dev.borough.api.Mod
import dev.borough.api.ModContext
import dev.borough.api.ecs.Component
import dev.borough.api.ecs.GameSystem
import dev.borough.api.ecs.Phase
import kotlin.math.sqrt
import kotlin.properties.Delegates
import kotlin.random.Random
import kotlin.time.Duration.Companion.minutes

enum class Season { SPRING, AUTUMN }

sealed interface Fruit

data class Apple(
    val grams: Int,
    val season: Season = Season.AUTUMN,
) : Fruit

data object Pear : Fruit

@JvmInline
value class Grams(
    val amount: Int,
)

@Component("crop")
class Crop {
    @JvmField var grams = 0
}

/** A mod that uses as much of the language and its library as fits on a page. */
class Orchard : Mod {
    override fun setUp(mod: ModContext) {
        probe().forEach(::println)
        mod.systems().add("plant", Phase.LOAD) { GameSystem { it.commands().create(Crop()) } }
        mod.systems().add("grow", Phase.FIXED_UPDATE) { setup ->
            val crops = setup.query().write(Crop::class.java).build()
            GameSystem { crops.forEach { crop -> mod.log("grams ${++crop.grams}") } }
        }
    }

    companion object {
        private val ripe by lazy { listOf(Apple(3), Pear, Apple(5, Season.SPRING)) }
        private var picked by Delegates.vetoable(0) { _, old, new -> new > old }

        private fun weigh(fruit: Fruit) =
            when (fruit) {
                is Apple -> Grams(fruit.grams)
                Pear -> Grams(1)
            }

        private fun name(season: Season) =
            when (season) {
                Season.SPRING -> "spring"
                Season.AUTUMN -> "autumn"
            }

        @JvmStatic
        fun probe(): List<Any?> =
            buildList {
                picked = 2
                picked = 1
                add(picked)
                add(ripe.sumOf { weigh(it).amount })
                add(ripe.filterIsInstance<Apple>().groupBy { name(it.season) }.mapValues { (_, apples) -> apples.map(Apple::grams) })
                add(sequence { for (i in 1..9 step 2) yield(i * i) }.windowed(2).toList())
                add(Random(7).run { List(4) { nextInt(100) }.shuffled(this) })
                add(Regex("(\\d+)").findAll("a1b22").joinToString { it.groupValues[1].padStart(3, '0').uppercase() })
                add(runCatching { check(picked > 5) { "few" } }.exceptionOrNull()?.message)
                add("a\nb".reader().use { it.readLines() } + Season.entries + Apple::class.simpleName)
                add(synchronized(this) { sqrt(2.0) + 90.minutes.inWholeHours + 7u.toInt() })
                add(ripe.first().let { (it as Apple).copy(grams = 9) })
                add(
                    runCatching {
                        java.util.function
                            .Function<String, Int> { text: String ->
                                text.length
                            }.andThen { it }
                            .apply(uninitialised())
                    }.exceptionOrNull()?.javaClass,
                )
            }

        @Suppress("UNCHECKED_CAST")
        private fun <T> uninitialised() = null as T
    }
}
