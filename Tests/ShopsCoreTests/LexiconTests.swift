import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct LexiconTests {
    @Test func everyLineIsWellFormedAndEveryReferenceResolves() {
        #expect(Lexicon.builtIn.faults == [])
        #expect(ShopKinds.builtIn.faults == [])
        #expect(Lexicon.builtIn.concepts.count > 2_000)
    }

    @Test func noConceptIsBroaderThanItself() {
        let lexicon = Lexicon.builtIn
        let circular = lexicon.concepts.filter { concept in
            lexicon.ancestors(of: concept.id).contains { $0.id == concept.id }
        }
        #expect(circular.map(\.english) == [])
    }

    @Test func whatHasSomethingIsAKindOfPlace() {
        let concepts = Lexicon.builtIn.concepts
        let wrong = concepts.filter { concept in
            (concept.sellers + concept.likelySellers).contains { !concepts[$0].role.isKindOfPlace }
        }
        #expect(wrong.map(\.english) == [])
    }

    @Test(arguments: [
        ("hats | sombreros", "hats | sombreros"), ("[goods]\nhats", "hats"),
        ("[goods]\nhats | | clothes", "hats | | clothes"),
        ("[goods]\nhats | sombreros | clothes", "clothes"), ("[goods]\nhats | sombreros\nHats | gorros", "Hats"),
    ])
    func aFaultIsNamed(text: String, fault: String) {
        #expect(Lexicon(text: text).faults == [fault])
    }

    @Test(arguments: [
        ("zapato", "zapatos", Language.spanish), ("pastel", "pasteles", .spanish), ("baile", "bailes", .spanish),
        ("lapiz", "lapices", .spanish), ("knife", "knives", .english), ("watch", "watches", .english),
        ("battery", "batteries", .english), ("dress", "dresses", .english), ("shoe", "shoes", .english),
    ])
    func singularAndPluralShareAStem(singular: String, plural: String, language: Language) {
        #expect(Stem.of(singular, in: language) == Stem.of(plural, in: language))
    }

    @Test(arguments: [
        ("plato", "plata", Language.spanish), ("glass", "glasses", .english), ("box", "boxing", .english),
    ])
    func otherThingsDoNot(one: String, other: String, language: Language) {
        #expect(Stem.of(one, in: language) != Stem.of(other, in: language))
    }

    @Test(arguments: [("sephora", "sefora"), ("lladro", "yadro"), ("louboutin", "lubutin"), ("zara", "sara")])
    func namesSoundAsTheyAreHeard(written: String, heard: String) {
        #expect(Sound.of(written) == Sound.of(heard))
    }

    @Test func wordsKeepTheirInnerMarksAndKnowWhereTheyStand() {
        let text = "Té de H&M, l'Occitane T-shirt"
        let words = Word.words(in: text).withoutSmallWords
        #expect(words.map(\.folded) == ["te", "hm", "occitane", "tshirt"])
        #expect(words.map { text.slice($0.range) } == ["Té", "H&M", "Occitane", "T-shirt"])
    }
}
