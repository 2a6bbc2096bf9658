<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Hanoi">
<a:themeElements>
<a:clrScheme name="Hanoi">
{colors}
</a:clrScheme>
<a:fontScheme name="Hanoi">
<a:majorFont><a:latin typeface="{font}"/><a:ea typeface="{font}"/><a:cs typeface="{font}"/></a:majorFont>
<a:minorFont><a:latin typeface="{font}"/><a:ea typeface="{font}"/><a:cs typeface="{font}"/></a:minorFont>
</a:fontScheme>
<a:fmtScheme name="Hanoi">
<a:fillStyleLst>{fill}{fill}{fill}</a:fillStyleLst>
<a:lnStyleLst><a:ln w="9525">{fill}</a:ln><a:ln w="19050">{fill}</a:ln><a:ln w="38100">{fill}</a:ln></a:lnStyleLst>
<a:effectStyleLst>
<a:effectStyle><a:effectLst/></a:effectStyle>
<a:effectStyle><a:effectLst/></a:effectStyle>
<a:effectStyle><a:effectLst/></a:effectStyle>
</a:effectStyleLst>
<a:bgFillStyleLst>{fill}{fill}{fill}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements>
</a:theme>
