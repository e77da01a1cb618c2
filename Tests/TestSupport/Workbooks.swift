/// Writes small workbooks from the XML of their sheets, as ECMA-376 and OpenDocument describe them.
package enum Workbooks {
    /// The styles are, from 0: general, a date, a date with its time, a time, a postcode and two decimals.
    private static let styles = """
        <styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-C0A]d&quot; de &quot;mmmm\\ hh:mm"/>\
        <numFmt numFmtId="165" formatCode="00000"/><numFmt numFmtId="166" formatCode="0.00&quot; days&quot;"/></numFmts>\
        <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="165"/>\
        <xf numFmtId="166"/></cellXfs></styleSheet>
        """

    package static func xlsxParts(_ sheets: [(name: String, rows: String)], strings: String = "", options: String = "")
        -> [(name: String, text: String)]
    {
        let list = sheets.enumerated().map { "<sheet name=\"\($1.name)\" r:id=\"s\($0)\"/>" }.joined()
        let links = sheets.indices.map { "<Relationship Id=\"s\($0)\" Target=\"sheets/\($0).xml\"/>" }.joined()
        let others = """
            <Relationship Id="a" Type="x/styles" Target="/xl/styles.xml"/>\
            <Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/>
            """
        return [
            (
                "xl/workbook.xml",
                "<workbook xmlns:r=\"urn:r\"><workbookPr \(options)/><sheets>\(list)</sheets></workbook>"
            ),
            ("xl/_rels/workbook.xml.rels", "<Relationships>\(links)\(others)</Relationships>"),
            ("xl/styles.xml", styles), ("xl/strings.xml", "<sst>\(strings)</sst>"),
        ]
            + sheets.enumerated().map {
                ("xl/sheets/\($0).xml", "<worksheet><sheetData>\($1.rows)</sheetData></worksheet>")
            }
    }

    package static func odsParts(_ tables: String) -> [(name: String, text: String)] {
        [
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("content.xml", "<document-content><body><spreadsheet>\(tables)</spreadsheet></body></document-content>"),
        ]
    }

    package static func zip(_ parts: [(name: String, text: String)]) -> [UInt8] {
        StoredZip.bytes(of: parts.map { ($0.name, Array($0.text.utf8)) })
    }

    /// A row of an `.xlsx` sheet. A cell that starts with `<` is XML, and any other is text.
    package static func row(_ cells: String...) -> String {
        "<row>" + cells.map { $0.hasPrefix("<") ? $0 : "<c t=\"inlineStr\"><is><t>\($0)</t></is></c>" }.joined()
            + "</row>"
    }

    /// A row of an `.ods` sheet, in the same way.
    package static func odsRow(_ cells: String..., repeats: Int = 1) -> String {
        let written = cells.map { $0.hasPrefix("<") ? $0 : "<table-cell><p>\($0)</p></table-cell>" }
        return "<table-row number-rows-repeated=\"\(repeats)\">\(written.joined())</table-row>"
    }
}
