"""The game itself: frozen values and the rules that change them, with dice handed in.

Marks in comments: [L] Lakofka, [S] the simple rules, [R] our reading, [H] a house rule.
"""
