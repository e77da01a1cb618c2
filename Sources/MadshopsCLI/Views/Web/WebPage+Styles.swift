import ShopsCore

extension WebPage {
    static let styles: Markup = "\(screenStyles)\n\(darkStyles)\n\(printStyles)"

    /// The page is one column, which suits a phone. Everything to tap is at least 44 pixels high.
    private static let screenStyles: Markup = """
        :root{--page:#faf7f1;--card:#fff;--ink:#26221c;--quiet:#6b6457;--line:#e6dfd1;--red:#c8322f;--blue:#1f62b3;\
        --green:#23744a;--amber:#955a00;--note:#fff4cf}
        *{box-sizing:border-box}
        html{background:var(--page);color:var(--ink);font:16px/1.4 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif}
        body{max-width:40rem;margin:0 auto;padding:1.5rem 1rem 2.5rem;overflow-wrap:anywhere}
        h1,h2,h3{font-family:Georgia,"Times New Roman",serif;line-height:1.15;margin:0}
        h1{font-size:1.55rem}h2{font-size:1.4rem}h3{font-size:1.2rem}p{margin:.3rem 0 0}a{color:var(--blue)}
        time{font-weight:700;font-variant-numeric:tabular-nums;white-space:nowrap}
        header{margin-bottom:1rem}footer{margin-top:2rem;font-size:.78rem}.quiet,footer{color:var(--quiet)}
        .brand{margin:0 0 .3rem;color:var(--red);font-size:.78rem;font-weight:700;letter-spacing:.12em;\
        text-transform:uppercase}
        nav,article,aside{margin:.5rem 0;border:1px solid var(--line);border-radius:14px;background:var(--card)}
        article,aside{padding:.85rem 1rem}aside{border-color:var(--amber);font-size:.92rem}
        nav>*{display:grid;grid-template-columns:1fr auto;margin:0;padding:.65rem 1rem;color:inherit;text-decoration:none}
        nav>*+*{border-top:1px solid var(--line)}nav a b{color:var(--blue)}nav span{grid-column:1/3;font-size:.9rem}
        section{padding-top:.5rem}nav~section{margin-top:1.75rem}section>svg{margin:.7rem 0}
        .n{display:inline-block;flex:none;min-width:1.6rem;padding:0 .3rem;border-radius:.8rem;background:#c8322f;\
        color:#fff;font:700 .85rem/1.6rem system-ui,sans-serif;text-align:center}
        .end{margin:.5rem 0 .5rem 1rem}.end .n{margin-right:.6rem;background:var(--ink);color:var(--page)}
        article h3{display:flex;gap:.6rem;align-items:center}
        .time{display:flex;flex-wrap:wrap;gap:0 .7rem;align-items:baseline;margin:0 0 .4rem}.time span{font-size:.88rem}
        .open{color:var(--green)}.check{color:var(--amber);font-weight:600}.whole{white-space:nowrap}
        .text{white-space:pre-line;font-size:.92rem}
        .note{padding:.5rem .75rem;border-radius:8px;background:var(--note);white-space:pre-line}
        label{display:flex;gap:.7rem;min-height:44px;padding:.6rem 0 .2rem;cursor:pointer}label small{display:block}
        input{flex:none;width:1.4rem;height:1.4rem;margin:0 .1rem;accent-color:var(--green)}
        input:checked+span{opacity:.55}input:checked+span b{text-decoration:line-through}
        .links{display:flex;flex-wrap:wrap;gap:.4rem;margin-top:.5rem;font-size:.88rem}
        .links>*{display:flex;align-items:center;min-height:44px;padding:0 .8rem;border:1px solid var(--line);\
        border-radius:22px;font-weight:600;text-decoration:none}
        .links .go{border-color:#1f62b3;background:#1f62b3;color:#fff}
        details{margin-left:1.75rem;padding-left:.9rem;border-left:3px dotted var(--line);font-size:.9rem}
        summary{min-height:44px;padding:.75rem 0;color:var(--quiet);cursor:pointer}
        summary span{display:block}details[open] summary span{display:none}
        details ol{margin:0 0 .7rem;padding-left:1.4rem}li{margin:.15rem 0}.train{color:var(--blue)}
        """

    private static let darkStyles: Markup = """
        @media screen and (prefers-color-scheme:dark){
        :root{--page:#171614;--card:#23211e;--ink:#eee9df;--quiet:#aaa293;--line:#3b3731;--red:#f0706c;--blue:#82b6f5;\
        --green:#6cc595;--amber:#e5ab4f;--note:#40371c}
        svg{background:#26241f}svg .park{fill:#273a25}svg .water{fill:#22394a}svg .river{stroke:#22394a}
        svg .square{fill:#34312b}svg .kerb{stroke:#1d1b18}svg .street,svg .trail{stroke:#4a463e}svg .main{stroke:#6a5c39}
        svg .halo{stroke:#171614}svg .way{stroke:#f0706c}svg .ride{stroke:#82b6f5}svg .scale{stroke:#aaa293}
        svg text{fill:#d0c9bb;stroke:#1d1b18}svg .metro{fill:#82b6f5}svg .green{fill:#93c483}svg circle.end{fill:#555047}}
        """

    /// On paper, each day starts a sheet, and its stops run in two columns under a small map.
    private static let printStyles: Markup = """
        @page{margin:12mm}
        @media print{
        html{background:#fff;font-size:9.5pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
        body{max-width:none;padding:0}a,nav a b{color:inherit}header{margin-bottom:.5rem}footer{margin-top:.6rem}
        section+section{margin-top:0;break-before:page}nav~section:first-of-type{margin-top:.6rem}h2,h2+p{break-after:avoid}
        section>svg,body>svg{width:auto;max-width:100%;height:88mm;margin:.5rem auto}
        nav>*{grid-template-columns:9.5rem 8rem 1fr;padding:.2rem .7rem}nav span{grid-column:3}
        .stops{columns:2;column-gap:6mm}article,aside,details,svg{break-inside:avoid}
        article,aside{margin:.2rem 0;padding:.4rem .7rem;border-radius:8px}article h3{font-size:1.1rem}
        p{margin-top:.1rem}.time{margin-bottom:.15rem}label{min-height:0;padding:.2rem 0 0}input{width:1.1rem;height:1.1rem}
        .links{margin:0}.links>*{display:none}.links>.tel{display:block;min-height:0;padding:0;border:0;font-weight:400}
        details{margin-left:1.4rem}summary{min-height:0;padding:.15rem 0;list-style:none}}
        """
}
