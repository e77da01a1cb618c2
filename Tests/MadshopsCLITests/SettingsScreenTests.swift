import ShopsCore
import TerminalKit
import Testing

@testable import MadshopsCLI

struct SettingsScreenTests {
    private let browser: Browsing

    init() throws {
        browser = try Browsing()
        try browser.press(.end, .enter)
    }

    @Test func itShowsTheGuideAndEachSetting() throws {
        for text in ["‹ English ›", "not set", "‹ Best quality ›", "Download again", "106 shops"] {
            #expect(try browser.screen().contains(text))
        }
    }

    @Test func aNewLanguageIsSavedAndShownAtOnce() throws {
        #expect(try browser.press(.right) == [.setting(.lang, "es")])
        #expect(try browser.screen().contains("Ajustes"))
    }

    @Test func thePictureChoicesGoRoundBothWays() throws {
        try browser.press(.down, .down, .down, .down)
        #expect(try browser.press(.left) == [.setting(.pictures, Settings.Pictures.hidden.rawValue)])
        #expect(try browser.press(.right, .right) == [.setting(.pictures, "auto"), .setting(.pictures, "blocks")])
    }

    @Test func aLocationIsChosenAndSaved() throws {
        try browser.press(.down, .enter)
        #expect(try browser.type("40.42,-3.7\n") == [.setting(.location, "40.42,-3.7")])
        #expect(try browser.screen().contains("40.42,-3.7"))
    }
}
